package hsr.io;

import hsr.model.Labels;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** Results in JUnit's XML, as CI servers read them. */
public final class JUnitReport {
    /** All but the first are named as their elements are. */
    public enum Result {
        PASSED,
        FAILURE,
        ERROR,
        SKIPPED
    }

    public record Test(String name, Result result, String message, String details) {
        public static Test passed(String name) {
            return new Test(name, Result.PASSED, "", "");
        }
    }

    public record Suite(String name, List<Test> tests) {
        private long count(Result result) {
            return tests.stream().filter(test -> test.result == result).count();
        }
    }

    private JUnitReport() {}

    public static void write(String name, List<Suite> suites, OutputStream out) throws IOException {
        new Element("testsuites", "name", name)
                .withAll(suites.stream().map(JUnitReport::elementOf))
                .write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>", out);
    }

    private static Element elementOf(Suite suite) {
        String name = FileFaults.withoutControls(suite.name);
        return new Element(
                        "testsuite",
                        "name",
                        name,
                        "tests",
                        suite.tests.size(),
                        "failures",
                        suite.count(Result.FAILURE),
                        "errors",
                        suite.count(Result.ERROR),
                        "skipped",
                        suite.count(Result.SKIPPED))
                .withAll(suite.tests.stream().map(test -> elementOf(name, test)));
    }

    /** XML cannot hold most control characters, even escaped. */
    private static Element elementOf(String suite, Test test) {
        Element element = new Element("testcase", "classname", suite, "name", FileFaults.withoutControls(test.name));
        return test.result == Result.PASSED
                ? element
                : element.with(new Element(Labels.of(test.result), "message", FileFaults.withoutControls(test.message))
                        .with(FileFaults.withoutControls(test.details)));
    }
}
