package hsr.checking.fuzz;

import hsr.checking.fuzz.Reducer.Failure;
import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Specimen;
import hsr.harness.Catalogue;
import hsr.harness.Entrant;
import hsr.harness.Plugin;
import hsr.harness.Plugins;
import hsr.io.Matrices;
import hsr.io.Text;
import hsr.model.Algorithm;
import hsr.model.Labels;
import hsr.model.View;
import hsr.programs.Words;
import hsr.programs.worker.Worker;
import java.net.URI;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Spells the command line that repeats a finding. */
final class Commands {
    private Commands() {}

    static List<String> viewOptions(View view) {
        List<String> words = new ArrayList<>(List.of(
                "--size",
                view.width() + "x" + view.height(),
                "--matrix=" + Matrices.format(view.matrix()),
                "--clip",
                Labels.of(view.depthRange())));
        if (view.samplesAcross() * view.samplesDown() > 1) {
            words.addAll(List.of("--samples", view.samplesAcross() + "x" + view.samplesDown()));
        }
        if (view.cullsBackFaces()) {
            words.add("--cull");
        }
        return words;
    }

    /** The file whose name is the scene's, with another ending. */
    static Path beside(Path scene, String ending) {
        return Path.of(scene.toString().replaceFirst("\\.obj$", ending));
    }

    /** Judges the images, which are named by their options. */
    static String check(Path scene, Failure failure, Map<String, Path> images, List<String> options) {
        List<String> words = new ArrayList<>(List.of("hsr", "check", scene.toString()));
        words.addAll(viewOptions(failure.specimen().view()));
        images.forEach((kind, file) -> words.addAll(List.of("--" + kind, file.toString())));
        words.addAll(options);
        if (failure.evidence().expected().covered() == 0) {
            words.add("--allow-empty");
        }
        return Words.quoted(words);
    }

    /** Runs {@code render} or {@code compare} on the scene, for ids of triangles. */
    static String run(List<String> start, Specimen specimen, Entrant entrant, int threads, double timeoutSeconds) {
        List<String> words = new ArrayList<>(start);
        words.addAll(viewOptions(specimen.view()));
        words.addAll(List.of("--id-kind", "triangle", "--threads", String.valueOf(threads)));
        words.addAll(List.of("--timeout", Text.plain(timeoutSeconds)));
        words.addAll(originOptions(entrant.algorithm()));
        return Words.quoted(words);
    }

    /** Renders the scene with an algorithm, and judges its image. */
    static String renderAndCheck(
            Path scene, Failure failure, Entrant entrant, int threads, double timeoutSeconds, List<String> options) {
        Path ids = beside(scene, "-ids.npy");
        List<String> start =
                List.of("hsr", "render", scene.toString(), "--algorithm", entrant.label(), "--ids", ids.toString());
        return run(start, failure.specimen(), entrant, threads, timeoutSeconds) + " && "
                + check(scene, failure, Map.of("ids", ids), options);
    }

    /** Examines the draw again. */
    static String replay(Draw draw, double timeoutSeconds, List<String> subject) {
        List<String> words =
                new ArrayList<>(List.of("hsr", "fuzz", "--replay", draw.kind().label() + ":" + draw.seed()));
        words.addAll(subject);
        words.addAll(List.of("--timeout", Text.plain(timeoutSeconds)));
        return Words.quoted(words);
    }

    /** Names the worker, or the jars or folders of classes, that someone else's algorithm came from. */
    static List<String> originOptions(Algorithm algorithm) {
        if (algorithm instanceof Worker worker) {
            return worker.command().option();
        }
        List<Plugin> plugins = Plugins.originOf(algorithm);
        CodeSource source = algorithm.getClass().getProtectionDomain().getCodeSource();
        if (plugins.isEmpty() && source != null && !Catalogue.isBuiltIn(algorithm)) {
            plugins = List.of(
                    new Plugin("", Path.of(URI.create(source.getLocation().toString()))));
        }
        return plugins.stream()
                .flatMap(plugin -> Stream.of("--plugin", plugin.absolute().toString()))
                .toList();
    }
}
