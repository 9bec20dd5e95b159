feedback: Feedback
by_lecturer: From your lecturer
part: "Part <<part>>:"
part_points: "Points for part <<part>>: <<points>>."
not_marked: Your work could not be marked automatically. That is not counted as an error; your lecturer will mark it.
