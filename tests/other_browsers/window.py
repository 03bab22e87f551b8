"""A browser's window, with the few things that these tests do in it."""

from selenium.common import TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 30
# Importing a module again gives the error that stopped it, if one did.
WATCH = """const done = arguments[0];
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
    const modules = [...document.querySelectorAll("script[type=module]")];
    const imports = modules.map(({ src }) => import(src).catch((e) => errors.push(`${src} ${e}`)));
    Promise.all(imports).then(() => done());"""
AFTER_A_BOUNCE = "setTimeout(arguments[0], 410)"


class Window:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def open(self, path):
        self.driver.get(self.url + path)
        self.watch()

    def watch(self):
        """Notes this page's script errors from now on, and those of its loading."""
        self.until("document.readyState === 'complete'")
        self.driver.execute_async_script(WATCH)

    @property
    def errors(self):
        """None if the page has been loaded again since `watch`."""
        return self.run("return window.errors")

    def until(self, condition, *arguments):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, poll_frequency=0.05)
        return wait.until(lambda _: self.run(f"return {condition}", *arguments), str(arguments))

    def find(self, selector):
        return self.until("document.querySelector(arguments[0])", selector)

    def table(self, name):
        return self.find("#table").get_dom_attribute(f"data-{name}")

    def click(self, selector):
        """With the mouse, at its middle, whatever lies on top."""
        self.driver.execute_async_script(AFTER_A_BOUNCE)
        self.find(selector)
        control = self.driver.find_element(By.CSS_SELECTOR, selector)
        self.run("arguments[0].scrollIntoView({ block: 'nearest' })", control)
        ActionChains(self.driver, duration=0).click(control).perform()

    def press(self, key):
        ActionChains(self.driver).send_keys(key).perform()

    def resize(self, size):
        """Sizes the window so that the page inside it has this size."""
        try:
            self._resize_round(size)
        except TimeoutException:  # The frame of a window that had just opened was still changing.
            self._resize_round(size)

    def _resize_round(self, size):
        outer = self.driver.get_window_size()
        width, height = self.run("return [innerWidth, innerHeight]")
        frame = outer["width"] - width, outer["height"] - height
        self.driver.set_window_size(size[0] + frame[0], size[1] + frame[1])
        self.until("innerWidth === arguments[0] && innerHeight === arguments[1]", *size)
