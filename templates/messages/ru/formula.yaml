and: и
or: или
otherwise: иначе
nowhere: нигде
exactly: точно
comma: ', '
last: ' и '
