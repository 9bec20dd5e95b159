name: Name
id: ID
due: Due
points: Points
digits: Give exact answers, or decimals with at least two significant digits unless a part says otherwise.
work_how: Write each answer after its name, as a number or a formula. Add your working on lines of its own.
work_figure: Draw the figure on the sheet.
work_words: Answer in words.
