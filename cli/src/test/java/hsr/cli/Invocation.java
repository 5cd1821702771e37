package hsr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hsr.checking.Catalogue;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** One run of the command line. */
record Invocation(int status, String out, String err) {
    /** The first words are separated by spaces; any further arguments are taken whole. */
    static Invocation hsr(String words, Object... more) {
        return with(Catalogue.installed(), words, more);
    }

    static Invocation with(Catalogue catalogue, String words, Object... more) {
        List<String> args = new ArrayList<>(List.of(words.split(" ", -1)));
        Arrays.stream(more).map(String::valueOf).forEach(args::add);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Hsr.run(catalogue, new PrintWriter(out), new PrintWriter(err), false, args.toArray(String[]::new));
        return new Invocation(status, out.toString(), err.toString());
    }

    /** The words that start the program in a Java of its own. */
    static List<String> java(String... javaOptions) {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        words.addAll(List.of(javaOptions));
        words.add(Hsr.class.getName());
        return words;
    }

    /** A shell script in which {@code hsr} is that Java. */
    static ProcessBuilder shell(Path folder, String script, String... javaOptions) {
        String java = java(javaOptions).stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
        return new ProcessBuilder("sh", "-c", "hsr() { " + java + " \"$@\"; }; " + script).directory(folder.toFile());
    }

    /** For a process that prints little on standard error. */
    static Invocation of(ProcessBuilder builder) throws IOException, InterruptedException {
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Invocation(process.waitFor(), out, err);
    }

    Invocation exits(int expected) {
        assertThat(status).as(out + err).isEqualTo(expected);
        return this;
    }

    void isRefusedWith(String cause) {
        assertThat(exits(2).err).startsWith("hsr: ").contains(cause).hasLineCount(1);
        assertThat(out).isEmpty();
    }

    JsonNode json() {
        try {
            return new ObjectMapper().readTree(out);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
