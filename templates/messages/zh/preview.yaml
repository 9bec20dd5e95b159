distinct: 不同的变式：<<distinct>> 个（共抽取 <<variants>> 个）
estimate: 变式总数约为：<<count>>
ugliest: 最不便手算的数：
rejected: 舍弃的抽取：<<rejected>> 次（共 <<draws>> 次）
random: 随机习题：
fixed: 固定例题：
sets: 习题集：
