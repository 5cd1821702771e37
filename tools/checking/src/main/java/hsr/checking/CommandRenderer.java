package hsr.checking;

import hsr.checking.pixels.Convention;
import hsr.checking.pixels.GivenIds;
import hsr.checking.pixels.Submission;
import hsr.io.FileFaults;
import hsr.model.Algorithm;
import hsr.model.BadInputException;
import hsr.model.Job;
import hsr.model.Renderer;
import hsr.model.Scene;
import hsr.model.View;
import hsr.programs.Images;
import hsr.programs.Program;
import hsr.programs.Words;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A program that is started for each image, as an algorithm.
 *
 * @param culls whether it drops back faces
 * @param conventionOptions the options that tell {@code hsr check} its convention
 */
public record CommandRenderer(
        String name,
        Program program,
        Convention convention,
        boolean culls,
        List<String> conventionOptions,
        double timeoutSeconds)
        implements Algorithm {
    private static final Pattern NAMED = Pattern.compile("(?s)([^\\s=/\\\\{}'\"]+)=(.*)");

    /** From {@code [NAME=]COMMAND}. One with no name goes by its words, without those that hold a placeholder. */
    public static CommandRenderer parse(
            String text, Convention convention, boolean culls, List<String> conventionOptions, double timeoutSeconds) {
        Matcher named = NAMED.matcher(text);
        try {
            String name = named.matches()
                    ? named.group(1)
                    : Words.in(text).stream()
                            .filter(word -> !word.contains("{"))
                            .collect(Collectors.joining(" "));
            return new CommandRenderer(
                    FileFaults.withoutControls(name),
                    new Program(named.matches() ? named.group(2) : text),
                    convention,
                    culls,
                    conventionOptions,
                    timeoutSeconds);
        } catch (BadInputException e) {
            throw e.in("--command");
        }
    }

    @Override
    public String summary() {
        return "a command: " + program.template();
    }

    @Override
    public boolean isExact() {
        return false;
    }

    @Override
    public Renderer prepare(Scene scene, Job job) {
        if (!program.uses("ids")) {
            throw new BadInputException("grading goes by ids, so the command must have {ids} among its arguments")
                    .in("--command");
        }
        return (view, frame) -> {
            Images ids = new Images(program.render(scene, view, timeoutSeconds).ids(), null);
            return Program.reading(
                    () -> new GivenIds(read(ids, view).ids().orElseThrow(), convention, scene).toImage(view));
        };
    }

    Submission submission(Scene scene, View view, double seconds) {
        Images images = program.render(scene, view, seconds);
        return Program.reading(() -> read(images, view));
    }

    private Submission read(Images images, View view) {
        return Submission.of(images.ids(), images.depths(), convention, view);
    }
}
