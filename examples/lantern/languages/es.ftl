language-name = Español
motto = Lleva la luz a casa

## Menus

play = Jugar
levels = ¿Adónde vas?
options = Opciones
back = Volver
music = Música
sounds = Sonidos
language = Idioma
controls = Controles
reset = Restablecer
press = Pulsa…
paused = Pausa
resume = Continuar
quit = Salir
onward = Adelante

## Actions

left = Izquierda
right = Derecha
jump = Saltar
drop = Bajar

## Keys and buttons

key-Space = Espacio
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

wood = Bosque del Ocaso
cave = Cueva de Cristal
peak = Pico Helado
cleared = ¡La almenara está encendida!
finished = Arden todas las almenaras. ¡Gracias!
caught = { $count ->
    [0] Ninguna luciérnaga de { $total }
    [one] Una luciérnaga de { $total }
   *[other] { $count } luciérnagas de { $total }
}

## Hints

hint-run = { $device ->
    [Touch] Mantén ← o → para correr
   *[other] Corre con { $left } y { $right }
}
hint-jump = { $device ->
    [Touch] Toca ↑ para saltar. Mantén para subir más.
   *[other] Salta con { $jump }. Mantén para subir más.
}
hint-drop = { $device ->
    [Touch] Toca ↓ para bajar de los tablones
   *[other] Baja de los tablones con { $drop }
}
hint-stomp = Cae sobre los escarabajos
hint-beacon = ¡Enciende la almenara!
