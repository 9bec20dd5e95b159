empty: 应填数值的位置是空的。
unfinished: 公式没有写完。
unexpected: 公式在“<<text>>”处无法识别。
unknown_command: 无法识别命令“<<text>>”。
brackets: 括号不匹配。
side_by_side: “<<text>>”中有两个数紧挨在一起。请在它们之间加上运算符或分隔符。
ambiguous: “<<text>>”既可理解为“<<first>>”，也可理解为“<<second>>”。请加括号以明确含义。
commas: 这些逗号既可能是小数点，也可能是分隔符。请用分号分隔各元素。
several: 括号外出现了逗号或分号。小数请用小数点书写，列表请写在括号内。
ragged: 矩阵各行的长度不一致。
interval: 区间应有两个端点，例如 (1, 3]。
index: 元素从 1 开始编号。
arguments: 函数“<<name>>”的参数个数不对。
too_long: 公式过长，最多允许 <<limit>> 个字符。
too_deep: 公式嵌套过深，最多允许 <<limit>> 层。
too_many_digits: 某个数过长或过大，最多允许 <<limit>> 位。
too_many_links: 这一行的步骤过多，最多允许 <<limit>> 步。
ambiguous_commas: “<<text>>”既可理解为“<<first>>”，也可理解为“<<second>>”。请用分号分隔各元素。
unknown_left: “<<text>>”不是某个量的名称。请使用作业纸上的名称或通用的符号。
unknown_class: “<<text>>”没有指明是哪一类或哪个决策。可用的名称有 <<names>>。
unknown_name: “<<text>>”在本小题中没有定义。
does_not_apply: “<<text>>”不适用于本小题。
other_point: 该量只在观测值处检查。
figure: 图形由教师评阅。
no_value: “<<text>>”没有实数值，或其中的维数不匹配。
wrong_kind: “<<text>>”不是等号左边所要求的那种答案。
sizes_differ: 连等式中各项的维数不同。请把每个列表写在括号内。
which_answer: “<<text>>”没有给出唯一明确的答案。
no_such_part: 作业中没有小题 <<marker>>。
tie_or_boundary: '“<<text>>”既可能表示在该观测处两者相等，也可能是在定义决策边界。若指边界，请在行首写“边界:”。'
