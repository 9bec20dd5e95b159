and: a
or: nebo
otherwise: jinak
nowhere: nikde
exactly: přesně
comma: ', '
last: ' a '
