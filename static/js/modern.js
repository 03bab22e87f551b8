// Importing this keeps a module from running where browser.js has chosen plain forms.
if (document.documentElement.matches(".plain")) throw new Error("plain forms");
