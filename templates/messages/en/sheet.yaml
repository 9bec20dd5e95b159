name: Name
id: ID
due: Due
points: Points
digits: Give exact answers, or decimals with at least two significant digits unless a part says otherwise.
work_how: Write each answer after its name, as a number or a formula. Add your working on lines of its own.
work_forms: Write a vector as (1; 2), a matrix by rows as [1 2; 3 4], and a decision by its name or as “tie”.
work_name: The name <<name>> stands for <<meaning>>.
work_figure: Draw the figure on the sheet.
work_words: Answer in words.
