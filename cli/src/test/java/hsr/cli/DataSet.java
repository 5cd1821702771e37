package hsr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** A copy of one small data set, with its cameras in many formats. The frames a and b have their right images. */
record DataSet(Path folder) {
    static final Path ORIGINAL = Path.of("src/test/resources/datasets");

    static DataSet copiedTo(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(ORIGINAL)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(ORIGINAL.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        return new DataSet(folder);
    }

    /** A word that starts with @ is a path in the copy. */
    Invocation run(String words) {
        String[] all = words.split(" ", -1);
        return Invocation.hsr(
                all[0],
                Arrays.stream(all)
                        .skip(1)
                        .map(word -> word.replaceFirst("^@", Matcher.quoteReplacement(folder + "/")))
                        .toArray());
    }

    Invocation render(String words) {
        return run("render @things.obj " + words);
    }

    Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    /** In both texts, ' stands for a double quote. */
    void change(String name, String pattern, String replacement) throws IOException {
        String text = Files.readString(folder.resolve(name));
        assertThat(text).containsPattern(pattern.replace('\'', '"'));
        write(name, text.replaceFirst(pattern.replace('\'', '"'), replacement.replace('\'', '"')));
    }

    void assertSameIds(String given, String right) {
        assertThat(CameraFiles.valuesIn(folder.resolve(given)))
                .isEqualTo(CameraFiles.valuesIn(ORIGINAL.resolve(right)));
    }
}
