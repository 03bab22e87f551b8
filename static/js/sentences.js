// Scripts hold no sentences. The page brings them, in its own language.
const { content } = document.getElementById("sentences");

export const sentence = (name) => content.getElementById(name).textContent;
