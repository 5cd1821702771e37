package hsr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeTest {
    @TempDir
    Path folder;

    @Test
    void theJavaExampleCompilesAndRuns() throws Exception {
        Matcher example = Pattern.compile("(?s)```java\n(.*?)```").matcher(Files.readString(Path.of("../README.md")));
        assertThat(example.find()).isTrue();
        assertThat(example.group(1).lines()).hasSizeLessThanOrEqualTo(5);
        Files.writeString(folder.resolve("model.obj"), "v -1 -1 0\nv 1 -1 0\nv 0 1 0\nf 1 1 1 1\nf 1 2 3\n");
        Files.writeString(folder.resolve("Example.java"), """
                import hsr.algorithm.zbuffer.*; import hsr.io.*; import hsr.model.*; import java.nio.file.*;
                class Example { public static void main(String[] args) { %s } }""".formatted(example.group(1)));
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        "Example.java")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(java.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip())
                .isEqualTo("1");
    }
}
