# Night Shift: a switch, a gate and a lift.
start = Start(100, 485)
goal = Goal(3500, 400, 40)

# The yard
roof1 = Line(-700, 200, -150, 200, look="Concrete")
wall1 = Line(-150, 200, -150, 500, look="Cliff")
yard1 = Line(-150, 500, 450, 500, look="Concrete")
ramp1 = Line(450, 500, 500, 496, look="Concrete")
ramp2 = Line(500, 496, 550, 486, look="Concrete")
ramp3 = Line(550, 486, 600, 470, look="Concrete")
deck1 = Line(600, 470, 760, 440, look="Concrete")
deck2 = Line(760, 440, 900, 440, look="Concrete")
slope1 = Line(900, 440, 962, 449, look="Concrete")
slope2 = Line(962, 449, 1025, 470, look="Concrete")
slope3 = Line(1025, 470, 1088, 491, look="Concrete")
slope4 = Line(1088, 491, 1150, 500, look="Concrete")
yard2 = Line(1150, 500, 1500, 500, look="Concrete")

# The switch makes the bridge solid and opens the gate
switch = Rectangle(830, 442, 70, 8, look="Switch")
gate = Rectangle(1440, 430, 16, 140, look="Gate")
bridge = Line(1500, 500, 1850, 500)
cliff1 = Line(1500, 500, 1500, 1200, look="Cliff")
cliff2 = Line(1850, 1200, 1850, 500, look="Cliff")
yard3 = Line(1850, 500, 2150, 500, look="Concrete")

# The lift rises when it is ridden on
lift = Rectangle(2250, 506, 200, 12, look="Gate")
pit1 = Line(2150, 512, 2350, 512, look="Concrete")
wall2 = Line(2350, 512, 2350, 300, look="Cliff")

# The roofs
roof2 = Line(2350, 300, 2700, 300, look="Concrete")
ramp4 = Line(2700, 300, 2740, 297, look="Concrete")
ramp5 = Line(2740, 297, 2780, 288, look="Concrete")
ramp6 = Line(2780, 288, 2820, 275, look="Concrete")
cliff3 = Line(2820, 275, 2820, 975, look="Cliff")
cliff4 = Line(2980, 1050, 2980, 350, look="Cliff")
landing1 = Line(2980, 350, 3072, 380, look="Concrete")
landing2 = Line(3072, 380, 3165, 404, look="Concrete")
landing3 = Line(3165, 404, 3258, 421, look="Concrete")
landing4 = Line(3258, 421, 3350, 430, look="Concrete")
roof3 = Line(3350, 430, 3750, 430, look="Concrete")
wall3 = Line(3750, 430, 3750, 150, look="Cliff")
roof4 = Line(3750, 150, 4400, 150, look="Concrete")
crate1 = Crate(3600, 419, 22, 22)
crate2 = Crate(3624, 419, 22, 22)
crate3 = Crate(3612, 397, 22, 22)
