and: i
or: lub
otherwise: poza tym
nowhere: nigdzie
exactly: dokładnie
comma: ', '
last: ' i '
