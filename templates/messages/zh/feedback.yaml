correct: 正确。
rounded: 正确，仅有舍入误差。
carried: 予以认可，但沿用了前面的错误。
mistake: 常见错误。
wrong: 错误。
unreadable: 无法识别。
undecided: 未能判定。
read: 已识别。
exercise: 第 <<number>> 题
line: "第 <<line>> 行：<<work>>，判定："
read_as: 识别为 <<formula>>。
comments: 作为注释跳过的行：<<lines>>。
prose: 第 <<line>> 行作为文字说明跳过：
marks: <<score>>/<<out_of>>
marks_so_far: 暂为 <<score>>/<<out_of>>
total: 得分：<<score>> 分（满分 <<out_of>> 分）。
total_so_far: 目前得分：<<score>> 分（满分 <<out_of>> 分）。其余部分由教师评阅。
first_error: 第一处错误在第 <<line>> 行。
no_error: 各行均无错误。
asked: 所求
outcome: 结果
points: 得分
