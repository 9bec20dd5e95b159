and: 且
or: 或
otherwise: 其他
nowhere: 空集
exactly: 精确值为
comma: '、'
last: '、'
