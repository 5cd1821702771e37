package hsr.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hsr.checking.Catalogue;
import hsr.harness.Explanation;
import hsr.harness.Explanation.Entry;
import hsr.harness.IdKind;
import hsr.harness.NamedScene;
import hsr.harness.RunFailure;
import hsr.harness.Runner;
import hsr.io.Pixel;
import hsr.io.Text;
import hsr.model.BadInputException;
import hsr.model.IdImage;
import hsr.model.Labels;
import hsr.model.Scene;
import hsr.model.View;
import hsr.programs.worker.Workers;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "List the faces over one pixel, and say why the winner wins.")
final class ExplainCommand extends Subcommand {
    record Printed(
            @JsonUnwrapped Json.Setting setting,
            int winner,
            String reason,
            List<Row> layers,
            List<Row> leftOut,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Given given) {}

    /** What a renderer has at the pixel. */
    record Given(String algorithm, int id, boolean right) {}

    record Row(int face, int triangle, double depth, String object, String standing) {}

    @Parameters(paramLabel = "SCENE", description = SCENE_HELP)
    String sceneName = "";

    @Option(
            names = "--pixel",
            required = true,
            paramLabel = "I,J",
            description = "Column and row, from 0 at the top left; with --samples, of the sample.")
    Pixel pixel = new Pixel(0, 0);

    @Option(names = "--algorithm", paramLabel = "NAME", description = "Show its answer beside the right one.")
    @Nullable
    String algorithm;

    @Mixin
    WorkerOptions workerOptions = new WorkerOptions();

    @Mixin
    ViewOptions viewOptions = new ViewOptions();

    @Mixin
    RunOptions run = new RunOptions();

    @Override
    int run(Catalogue catalogue) {
        NamedScene named = viewOptions.load(sceneName, this);
        Scene scene = named.scene();
        View view = viewOptions.request().viewOf(named);
        try {
            pixel.requireIn(view);
        } catch (BadInputException e) {
            throw e.in("--pixel");
        }
        Explanation explanation = Explanation.of(scene, view, pixel.column(), pixel.row());
        int winner = explanation.layers().stream()
                .findFirst()
                .map(entry -> run.idKind().idOf(entry.triangle(), scene))
                .orElse(IdImage.NOTHING);
        Optional<Given> given = givenBy(catalogue, scene, view, winner);
        if (run.json) {
            Json.print(
                    new Printed(
                            Json.Setting.of(named, view, viewOptions.request().aimOf(named, view), run.idKind()),
                            winner,
                            Labels.of(explanation.lead()),
                            rows(explanation.layers(), scene),
                            rows(explanation.leftOut(), scene),
                            given.orElse(null)),
                    out());
        } else {
            print("Faces over pixel " + pixel + ", nearest first:", explanation.layers(), scene);
            print("Faces that do not count there:", explanation.leftOut(), scene);
            out().println(reason(explanation, scene));
            given.ifPresent(answer -> out().println(
                            answer.algorithm + " has " + run.idKind().describe(answer.id)
                                    + (answer.right
                                            ? ", which is right."
                                            : " in place of " + run.idKind().describe(winner) + ".")));
        }
        return Hsr.SUCCESS;
    }

    private Optional<Given> givenBy(Catalogue catalogue, Scene scene, View view, int winner) {
        Runner runner = run.runner(Double.POSITIVE_INFINITY, 1);
        try (Workers workers = new Workers(runner.timeoutSeconds())) {
            return workerOptions.oneOf(algorithm, workers, catalogue).map(entrant -> {
                try {
                    IdImage image = runner.run(entrant.algorithm(), scene, view).orThrow();
                    int id = run.idKind().idOf(image.get(pixel.column(), pixel.row()), scene);
                    return new Given(entrant.label(), id, id == winner);
                } catch (RunFailure e) {
                    throw e.asRefusal(entrant.label() + " did not finish");
                }
            });
        }
    }

    private static List<Row> rows(List<Entry> entries, Scene scene) {
        return entries.stream()
                .map(entry -> {
                    int face = scene.faceOf(entry.triangle());
                    return new Row(
                            face,
                            entry.triangle(),
                            entry.depth(),
                            scene.style(face).object(),
                            Labels.of(entry.standing()));
                })
                .toList();
    }

    private void print(String title, List<Entry> entries, Scene scene) {
        if (entries.isEmpty()) {
            return;
        }
        Table table = new Table("rrlll").row("face", "triangle", "z/w", "object", "");
        List<Row> rows = rows(entries, scene);
        for (int k = 0; k < rows.size(); k++) {
            Row row = rows.get(k);
            table.row(
                    String.valueOf(row.face),
                    String.valueOf(row.triangle),
                    String.valueOf(row.depth),
                    row.object,
                    remark(entries.get(k)));
        }
        out().println(title);
        table.print(out());
        out().println();
    }

    private static String remark(Entry entry) {
        return switch (entry.standing()) {
            case INSIDE -> "";
            case OWNS_EDGE -> "the centre is on its edge, and the top-left rule takes it in";
            case MISSES_EDGE -> "the centre is on its edge, and the top-left rule leaves it out";
            case CULLED -> "a back face, culled";
            case CLIPPED -> "outside the near or far plane";
        };
    }

    private String reason(Explanation explanation, Scene scene) {
        IdKind kind = run.idKind();
        List<String> names = explanation.layers().stream()
                .limit(2)
                .map(entry -> kind.describe(kind.idOf(entry.triangle(), scene)))
                .toList();
        return switch (explanation.lead()) {
            case NO_FACE -> "Nothing is seen at pixel " + pixel + ".";
            case ONLY_FACE -> "The winner is " + names.get(0) + ": no other is over this pixel.";
            case NEARER ->
                "The winner is " + names.get(0) + ": it is nearer than " + names.get(1) + ", by "
                        + lead(explanation.layers()) + ".";
            case EARLIER_IN_PLANE ->
                "The winner is " + names.get(0) + ": it lies in exactly the same plane as " + names.get(1)
                        + ", and comes earlier in the scene.";
            case NEARER_BESIDE_CROSSING ->
                "The winner is " + names.get(0) + ": it crosses " + names.get(1)
                        + " at the pixel's very centre, and is the nearer just right of it, or else just below.";
        };
    }

    private static String lead(List<Entry> layers) {
        double lead = Math.abs(layers.get(1).depth() - layers.get(0).depth());
        return lead < 1e-15 ? "less than doubles can show" : Text.format("%.3g in z/w", lead);
    }
}
