<parts><!-- The SVG parts of the cards. docs/table.md describes this format. -->
<style id="inks">.cm-ink{fill:none;stroke-width:4;stroke-linecap:round;stroke-linejoin:round}
  .cm-C,.cm-S{stroke:#1b1e2d;--robe:#27397a;--trim:#c0262d}.cm-D,.cm-H{stroke:#c0262d;--robe:#c0262d;--trim:#27397a}</style>

<path id="C" stroke="none" fill="#1b1e2d" d="M0-10a4.7 4.7 0 0 1 3.7 7.600A4.7 4.7 0 1 1 1 3.600Q1 8 4 10h-8Q-1 8-1 3.600A4.7 4.7 0 1 1-3.7-2.400A4.7 4.7 0 0 1 0-10"/>
<path id="D" stroke="none" fill="#c0262d" d="M0-11Q3-5 8.5 0Q3 5 0 11Q-3 5-8.5 0Q-3-5 0-11"/>
<path id="H" stroke="none" fill="#c0262d" d="M0 10C-3 5-9.5 1-9.5-4.200A4.8 4.8 0 0 1 0-5A4.8 4.8 0 0 1 9.5-4.200C9.5 1 3 5 0 10"/>
<path id="S" stroke="none" fill="#1b1e2d" d="M0-11C3-5 9-3 9 2A4.2 4.2 0 0 1 1 4Q1 8 4 10h-8Q-1 8-1 4A4.2 4.2 0 0 1-9 2C-9-3-3-5 0-11"/>

<path id="rA" d="M-6 22 0 0 6 22M-4 15h8M-7 22h3M4 22h3"/>
<path id="r2" d="M-5 5C-5-2 6-2 6 6S-5 14-5 22H6v-3"/>
<path id="r3" d="M-5 3V0H5L-1 8C8 8 8 22 0 22Q-4 22-5 19"/>
<path id="r4" d="M3 22V0L-7 15H7M1 22h4"/>
<path id="r5" d="M5 0H-4L-5 10C0 5 6 9 6 14 6 23-3 24-5 19"/>
<path id="r6" d="M4 1C-3-3-6 5-6 15a6 7 0 0 0 12 0 6 7 0 0 0-12 0"/>
<path id="r7" d="M-6 3V0H6Q-1 11-1 22"/>
<path id="r8" d="M0 10C-7 9-6 0 0 0S7 9 0 10-7 22 0 22 7 11 0 10"/>
<path id="r9" d="M-4 21C3 25 6 17 6 7A6 7 0 0 0-6 7 6 7 0 0 0 6 7"/>
<path id="r10" d="M-7 0V22M0 5a4 5 0 0 1 8 0V17a4 5 0 0 1-8 0z"/>
<path id="rJ" d="M0 0h7M4 0V16a5 6 0 0 1-10 0"/>
<path id="rQ" d="M-6 6A6 6 0 0 1 6 6V16A6 6 0 0 1-6 16zM0 15q2 8 8 8"/>
<path id="rK" d="M-5 0V22M-7 0h4M-7 22h4M5 0-5 13M0 8 5 22M3 0h4M3 22h4"/>

<rect id="paper" x="-49.5" y="-69.5" width="99" height="139" rx="8" fill="#fffdf6" stroke="#a9a491" stroke-width="1"/>
<g id="index-RANKSUIT"><use href="#rRANK" x="-37" y="-61"/><use href="#SUIT" transform="matrix(.75 0 0 .75-37-26)"/></g>

<g id="A-SUIT"><circle r="27" stroke="#d9a933" stroke-width="1"/>
  <circle r="29" stroke="#d9a933" stroke-dasharray=".8 4.262" stroke-linecap="butt"/><use href="#SUIT" transform="scale(1.9)"/></g>
<use id="pip-SUIT" href="#SUIT" transform="scale(.88)"/>
<g id="two-SUIT"><use href="#pip-SUIT" x="-14.5"/><use href="#pip-SUIT" x="14.5"/></g>
<g id="2-SUIT"><use href="#pip-SUIT" y="-44"/><use href="#pip-SUIT" y="-44" transform="scale(-1)"/></g>
<g id="3-SUIT"><use href="#2-SUIT"/><use href="#pip-SUIT"/></g>
<g id="4-SUIT"><use href="#two-SUIT" y="-44"/><use href="#two-SUIT" y="-44" transform="scale(-1)"/></g>
<g id="5-SUIT"><use href="#4-SUIT"/><use href="#pip-SUIT"/></g>
<g id="6-SUIT"><use href="#4-SUIT"/><use href="#two-SUIT"/></g>
<g id="7-SUIT"><use href="#6-SUIT"/><use href="#pip-SUIT" y="-22"/></g>
<g id="8-SUIT"><use href="#7-SUIT"/><use href="#pip-SUIT" y="-22" transform="scale(-1)"/></g>
<g id="four-SUIT"><use href="#two-SUIT" y="-48"/><use href="#two-SUIT" y="-16"/></g>
<g id="eight-SUIT"><use href="#four-SUIT"/><use href="#four-SUIT" transform="scale(-1)"/></g>
<g id="9-SUIT"><use href="#eight-SUIT"/><use href="#pip-SUIT"/></g>
<g id="10-SUIT"><use href="#eight-SUIT"/>
  <use href="#pip-SUIT" y="-32"/><use href="#pip-SUIT" y="-32" transform="scale(-1)"/></g>

<path id="frame" fill="#f9eed0" stroke="#d9a933" d="M-23-63H39q4 0 4 4V14H29q-6 0-6 6V63H-39q-4 0-4-4V-14h14q6 0 6-6z"/>
<g id="robe"><path fill="var(--robe)" d="M-36 0C-34-14-20-17-8-22H8C20-17 34-14 36 0"/>
  <path fill="#f3c353" d="M-17-18-9 0H9l8-18-9-4H-8z"/><path fill="var(--trim)" d="M-10-20-4 0H4l6-20"/>
  <path stroke="#f3c353" stroke-width="2" stroke-dasharray="0 4" d="M-23-12l4 9M23-12 19-3M-29-8l2 5M29-8 27-3"/></g>
<g id="face"><path fill="#fbdfc0" d="M-9-44v9c0 7 5 11 9 11s9-4 9-11v-9"/>
  <path d="M-7-39q2-2 5 0M7-39q-2-2-5 0M0-37l-1 5h2"/><path stroke-width="1.8" d="M-4-36.500v.3M4-36.500v.3"/>
  <path stroke="#c0262d" stroke-width="1.4" d="M-2-29q2 1 4 0"/></g>
<g id="J"><path d="M31-8V-52" stroke-width="1.6"/><path fill="#dfe3ee" d="M31-61l3 8-2 2 8-3q-3 6 0 12l-9-3h-5l4-6-2-2z"/>
  <use href="#robe"/><path fill="#fff" d="M-13-22l4 6 4-2 5 4 5-4 4 2 4-6-8-4H-5z"/>
  <path fill="#9a5f2c" d="M-11-45q-4 8-4 14 1 6 8 4H7q7 2 8-4 0-6-4-14"/><use href="#face"/>
  <path fill="#f3c353" d="M6-50q2-11 17-11-2 11-17 11"/><path fill="var(--trim)" d="M-11-45C-22-50-12-58 0-56S19-49 11-45"/>
  <path fill="#f3c353" d="M-11-46q11-3 22 0v4q-11-3-22 0z"/></g>
<g id="Q"><path fill="var(--trim)" d="M-10-47Q-19-38-20-17H20Q19-38 10-47"/>
  <path stroke="#2c7a4b" stroke-width="1.6" d="M29-8q4-14 2-28m0 14q4-1 6-6m-6 2q-4-1-5-5"/>
  <circle cx="31" cy="-42" r="3.5" stroke="#c0262d" stroke-width="5.5" stroke-dasharray="0 4.4"/><circle cx="31" cy="-42" r="2.4" fill="#f3c353"/>
  <use href="#robe"/><path fill="#f3c353" d="M-10-47q-6 10-3 16-4 8 1 13 4-2 5-8H7q1 6 5 8 5-5 1-13 3-6-3-16"/>
  <path fill="#fbdfc0" d="M-4-27q0 5-4 7 8 11 16 0-4-2-4-7"/><use href="#face"/>
  <path fill="#f3c353" d="M-10-38q7-2 10-7 3 5 10 7v-9h-20zM-10-46l-3-10 8 5 5-8 5 8 8-5-3 10z"/>
  <path stroke="#c0262d" stroke-width="3" d="M-13-57h0M0-60h0M13-57h0M0-49h0M0-17h0"/></g>
<g id="K"><path fill="#dfe3ee" d="M28-22v-32l3-6 3 6v32M31-52v28"/><use href="#robe"/>
  <path fill="#f3c353" d="M23-23h16v3h-6v11h-4v-11h-6z"/>
  <path fill="#fff" d="M-23-15Q-18-24-8-25H8q10 1 15 10Q12-8 0-13-12-8-23-15"/><path stroke-width="1.4" d="M-17-17v2M-11-16v2M11-16v2M17-17v2"/>
  <path fill="#dfe3ee" d="M-10-46q-5 7-4 13-3 7 4 8h20q7-1 4-8 1-6-4-13"/><use href="#face"/>
  <path fill="#dfe3ee" d="M-9-34Q-11-20 0-12 11-20 9-34 7-28 4-28 0-25-4-28-7-28-9-34M0-31q-4-2-7 3 5 1 7-2 2 3 7 2-3-5-7-3M-3-23l1 5M3-23 2-18"/>
  <path fill="var(--trim)" d="M-11-48q0-9 11-9t11 9"/><path fill="#f3c353" d="M-11-43l-4-15 9 8 6-11 6 11 9-8-4 15zM-12-47h24"/></g>
<g id="belt"><path fill="#f3c353" d="M-36-2h72v4h-72z"/><circle r="8" fill="#fffdf6"/></g>
<g id="court-RANKSUIT" stroke="#1b1e2d" stroke-width=".7"><use href="#frame"/><use href="#RANK"/><use href="#RANK" transform="scale(-1)"/>
  <use href="#belt"/><use href="#SUIT" transform="scale(.52)"/></g>
<use id="J-SUIT" href="#court-JSUIT"/>
<use id="Q-SUIT" href="#court-QSUIT"/>
<use id="K-SUIT" href="#court-KSUIT"/>

<g id="RANKSUIT"><use href="#paper"/><use href="#RANK-SUIT"/><use href="#index-RANKSUIT"/><use href="#index-RANKSUIT" transform="scale(-1)"/></g>
<g id="corner-SUIT"><use href="#paper"/><use href="#SUIT" transform="matrix(.75 0 0 .75-37-26)"/></g>
<g id="tile-RANKSUIT"><rect x="-19.5" y="-29.5" width="39" height="59" rx="5" fill="#fffdf6" stroke="#a9a491" stroke-width="1"/>
  <use href="#rRANK" transform="matrix(1.2 0 0 1 0-23)"/><use href="#SUIT" y="15"/></g>

<path id="gold-diamond" fill="#f3c353" stroke="none" d="M0-11Q3-5 8.5 0Q3 5 0 11Q-3 5-8.5 0Q-3-5 0-11"/>
<g id="index-9D" stroke="#f3c353"><use href="#r9" x="-37" y="-61"/><use href="#gold-diamond" transform="matrix(.75 0 0 .75-37-26)"/></g>
<radialGradient id="glow"><stop stop-color="#fff"/><stop offset=".3" stop-color="#f3c353"/><stop offset="1" stop-color="#f3c353" stop-opacity="0"/></radialGradient>
<linearGradient id="tail" y1="1" x2=".7"><stop offset=".1" stop-color="#fff3c8"/><stop offset=".5" stop-color="#f3c353" stop-opacity=".7"/><stop offset="1" stop-color="#8fa5ff" stop-opacity="0"/></linearGradient>
<g id="corner-9D"><rect x="-48.5" y="-68.5" width="97" height="137" rx="7" fill="#131b45" stroke="#f3c353" stroke-width="3"/><use href="#index-9D"/></g>
<g id="9D"><use href="#corner-9D"/>
  <circle r="36" stroke="#5d6bb0" stroke-dasharray=".7 4.01" stroke-linecap="butt"/>
  <path stroke="#fff" stroke-width="1.5" d="M-12-52h0M3-60h0M-20-14h0M38 4h0M22 20h0M8 56h0M-38 52h0M-39 6h0"/>
  <g stroke="none" fill="url(#tail)"><path opacity=".45" d="M-23 22Q-8-24 20-62L45-38Q22 6-5 35z"/>
  <path d="M-21 24Q0-20 28-60 14-30 8-16 22-38 40-58 26-30 15-11 26-24 42-38 18 6-7 33z"/>
  <circle cx="-14" cy="28" r="24" fill="url(#glow)"/><path fill="#fff" d="M-14 12q2 14 16 16-14 2-16 16-2-14-16-16 14-2 16-16"/></g>
  <use href="#index-9D" transform="scale(-1)"/></g>
<g id="tile-9D" stroke="#f3c353"><rect x="-19" y="-29" width="38" height="58" rx="5" fill="#131b45" stroke-width="2"/>
  <use href="#r9" transform="matrix(1.2 0 0 1 0-23)"/><use href="#gold-diamond" y="15"/></g>

<path id="point" fill="#f3c353" stroke="none" d="M0-22Q2-2 22 0 2 2 0 22-2 2-22 0-2-2 0-22"/>
<g id="back" stroke="#f3c353" stroke-width="1"><use href="#paper"/>
  <rect x="-45" y="-65" width="90" height="130" rx="5" fill="#9e1f2b" stroke="none"/><rect x="-39" y="-59" width="78" height="118" rx="3"/>
  <circle r="27"/><circle r="30" stroke-width="4" stroke-dasharray="1 4.236" stroke-linecap="butt"/><use href="#point"/>
  <use href="#point" transform="rotate(45)scale(.6)"/><use href="#point" y="-153" transform="scale(.3)"/><use href="#point" y="153" transform="scale(.3)"/></g>
</parts>
