package hsr.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import hsr.benchmarks.report.Report;
import hsr.benchmarks.results.Status;
import hsr.io.OutputFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** Needs Chromium and its driver on the PATH, which CI installs. */
class PageTest {
    private static final String NAME = "=1+1<b></script><img src=x>_$";

    @TempDir
    Path folder;

    private static Optional<File> onPath(String... programs) {
        return Stream.of(programs)
                .flatMap(program -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(place -> new File(place, program)))
                .filter(File::canExecute)
                .findFirst();
    }

    private ChromeDriver browser() {
        Optional<File> driver = onPath("chromedriver");
        Optional<File> chromium = onPath("google-chrome", "chromium");
        assumeTrue(driver.isPresent() && chromium.isPresent(), "Chromium and chromedriver are not installed");
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.get())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--window-size=1300,2400")
                .setExperimentalOption("prefs", Map.of("download.default_directory", folder.toString()));
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.get())
                        .build(),
                options);
    }

    private String save(ChromeDriver browser, String label, String ending) throws IOException, InterruptedException {
        browser.findElement(By.xpath("//button[.='" + label + "']")).click();
        while (true) {
            try (Stream<Path> files = Files.list(folder)) {
                Optional<Path> saved = files.filter(file -> file.toString().endsWith(ending)
                                && file.toFile().length() > 0)
                        .findFirst();
                if (saved.isPresent()) {
                    return Files.readString(saved.get());
                }
            }
            Thread.sleep(50);
        }
    }

    @Test
    @Timeout(180)
    void itWorksOfflineAndKeepsNamesAsText() throws Exception {
        Made made = new Made();
        made.scene = NAME;
        for (int n : List.of(1, 10, 100)) {
            made.add("first", n, n, 1.1 * n, 1.2 * n).add("<i>second", n, 20, 21, 22);
        }
        made.status = Status.WRONG;
        made.add("cheat", 1, 1);
        made.status = Status.OK;
        made.scene = "words";
        made.add("first", "one", 1).add("first", "two", 2, 3);
        Path page = folder.resolve("index.html");
        new OutputFile(page, ".html").write(Report.of(made.results(), Optional.empty())::write);
        ChromeDriver browser = browser();
        try {
            browser.get(page.toUri().toString());
            assertThat(browser.findElement(By.tagName("main")).getText())
                    .contains(NAME, "cheat is wrong, and has no rank", "<i>second overtakes first");
            assertThat(browser.findElements(By.cssSelector("main b, main i, main img")))
                    .isEmpty();

            WebElement plot = browser.findElement(By.className("plot"));
            int shapes = plot.findElements(By.cssSelector("path, polyline")).size();
            WebElement legendEntry = plot.findElement(By.xpath(".//*[name()='text' and .='first']"));
            new Actions(browser).moveToElement(legendEntry).click().perform();
            assertThat(save(browser, "Save as SVG", ".svg"))
                    .startsWith("<svg")
                    .contains("http://www.w3.org/2000/svg", "=1+1&lt;b&gt;");
            assertThat(plot.findElements(By.cssSelector("path, polyline"))).hasSizeLessThan(shapes - 3);

            assertThat(save(browser, "Save as CSV", ".csv")).contains("\"'" + NAME + "\",first");
            assertThat(save(browser, "Save as LaTeX", ".tex")).contains("=1+1\\textless{}b\\textgreater{}", "\\_\\$");
            assertThat(browser.manage().logs().get("browser").getAll()).isEmpty();
            assertThat(browser.manage().logs().get("performance").getAll())
                    .extracting(LogEntry::getMessage)
                    .filteredOn(message -> message.contains("\"Network.requestWillBeSent\""))
                    .isNotEmpty()
                    .noneMatch(message -> message.contains("\"url\":\"http"));
        } finally {
            browser.quit();
        }
    }
}
