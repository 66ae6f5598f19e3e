language-name = English
motto = Carry the light home

## Menus

play = Play
levels = Where to?
options = Options
back = Back
music = Music
sounds = Sounds
language = Language
controls = Controls
reset = Reset
press = Press…
paused = Paused
resume = Resume
quit = Leave
onward = Onward

## Actions

left = Left
right = Right
jump = Jump
drop = Drop

## Keys and buttons

key-Space = Space
key-Left = ←
key-Right = →
key-Up = ↑
key-Down = ↓
gamepad-Left = ←
gamepad-Right = →
gamepad-Down = ↓
gamepad-LeftStickLeft = Stick ←
gamepad-LeftStickRight = Stick →
gamepad-LeftStickDown = Stick ↓

## Levels

wood = Dusk Wood
cave = Glimmer Cave
peak = Frost Peak
cleared = The beacon is lit!
finished = Every beacon burns. Thank you!
caught = { $count ->
    [0] No fireflies, of { $total }
    [one] One firefly of { $total }
   *[other] { $count } fireflies of { $total }
}

## Hints

hint-run = { $device ->
    [Touch] Hold ← or → to run
   *[other] Run with { $left } and { $right }
}
hint-jump = { $device ->
    [Touch] Tap ↑ to jump. Hold it to go higher.
   *[other] Jump with { $jump }. Hold it to go higher.
}
hint-drop = { $device ->
    [Touch] Tap ↓ to drop through planks
   *[other] Drop through planks with { $drop }
}
hint-stomp = Land on beetles from above
hint-beacon = Light the beacon!
