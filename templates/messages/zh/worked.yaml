exercise: 第 <<number>> 题
exercise_titled: 第 <<number>> 题：<<title>>
untitled: 习题
solution: 解答
cited: 由第 (<<part>>) 小题知：<<values>>。
here: 此时 <<values>>。
values: <<values>>。
bound: 该值由数值计算得到，误差不超过 <<bound>>。
case: 当 <<condition>> 时：
