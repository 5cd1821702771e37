package hsr.cli;

import hsr.checking.CommandRenderer;
import hsr.checking.pixels.Convention;
import hsr.checking.pixels.KnownRenderer;
import hsr.harness.IdKind;
import hsr.io.DepthKind;
import hsr.model.BadInputException;
import hsr.model.Labels;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How another renderer stores its images. */
final class ConventionOptions {
    @Option(
            names = "--renderer",
            paramLabel = "NAME",
            description = "opengl, nvdiffrast or pytorch3d: sets the options below, unless they are given.")
    @Nullable
    KnownRenderer renderer;

    @Option(names = "--id-base", paramLabel = "N", description = "The id of the first face. Default: 0.")
    @Nullable
    Integer idBase;

    @Option(
            names = "--background",
            paramLabel = "ID",
            description = "The id where nothing is seen. Default: one less than the base.")
    @Nullable
    String background;

    @Option(names = "--flip-y", negatable = true, description = "Row 0 is the bottom of the picture.")
    @Nullable
    Boolean flipY;

    @Option(names = "--depth-kind", paramLabel = "KIND", description = "ndc (the default), window, z or range.")
    @Nullable
    DepthKind depthKind;

    @Option(
            names = "--depth-scale",
            paramLabel = "S",
            converter = Converters.Positive.class,
            description = "Depths were stored times S, as in a 16-bit PNG. The default kind is then z.")
    @Nullable
    Double depthScale;

    @Option(
            names = "--depth-background",
            paramLabel = "VALUE",
            description = "The depth where nothing is seen, if not NaN, infinity, the far plane or a distance of 0.")
    @Nullable
    String depthBackground;

    Convention convention(@Nullable IdKind idKind) {
        Convention usual = renderer == null ? Convention.OURS : renderer.convention();
        DepthKind usualKind = renderer == null && depthScale != null ? DepthKind.Z : usual.depthKind();
        return usual.withIds(
                        Objects.requireNonNullElse(idKind, usual.idKind()),
                        Objects.requireNonNullElse(idBase, usual.idBase()),
                        valueOf("--background", background, usual.background()),
                        Objects.requireNonNullElse(flipY, usual.flipY()))
                .withDepths(
                        Objects.requireNonNullElse(depthKind, usualKind),
                        valueOf("--depth-background", depthBackground, usual.depthBackground()))
                .withDepthScale(depthScale == null ? usual.depthScale() : OptionalDouble.of(depthScale));
    }

    /** A program that follows this convention, from {@code [NAME=]COMMAND}. */
    CommandRenderer rendererOf(String command, @Nullable IdKind idKind, boolean culls, double timeoutSeconds) {
        return CommandRenderer.parse(command, convention(idKind), culls, words(), timeoutSeconds);
    }

    /** The options that were given, as words for another command. */
    List<String> words() {
        List<String> words = new ArrayList<>();
        add(words, "--renderer", renderer == null ? null : Labels.of(renderer));

        add(words, "--id-base", idBase);
        add(words, "--background", background);
        add(words, "--depth-kind", depthKind == null ? null : Labels.of(depthKind));
        add(words, "--depth-scale", depthScale);
        add(words, "--depth-background", depthBackground);
        if (flipY != null) {
            words.add(flipY ? "--flip-y" : "--no-flip-y");
        }
        return words;
    }

    private static void add(List<String> words, String option, @Nullable Object value) {
        if (value != null) {
            words.add(option + "=" + value);
        }
    }

    private static OptionalDouble valueOf(String option, @Nullable String text, OptionalDouble otherwise) {
        try {
            return text == null
                    ? otherwise
                    : OptionalDouble.of(text.equalsIgnoreCase("nan") ? Double.NaN : Converters.number(text));
        } catch (BadInputException e) {
            throw e.in(option);
        }
    }
}
