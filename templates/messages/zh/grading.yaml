feedback: 批改反馈
by_lecturer: 教师评语
part: 第 <<part>> 小题：
part_points: 第 <<part>> 小题得分：<<points>>。
not_marked: 你的作业未能自动批改。这不算作错误，将由教师评阅。
