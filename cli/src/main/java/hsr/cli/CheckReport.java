package hsr.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hsr.checking.pixels.Allowance;
import hsr.checking.pixels.DepthError;
import hsr.checking.pixels.DiffPicture;
import hsr.checking.pixels.Miss;
import hsr.checking.pixels.Verdict;
import hsr.frames.FrameVerdict;
import hsr.harness.IdKind;
import hsr.harness.NamedScene;
import hsr.harness.Planes;
import hsr.io.Csv;
import hsr.io.Png;
import hsr.io.Shader;
import hsr.io.Text;
import hsr.model.IdImage;
import hsr.model.View;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A check's outcome, as a table, as JSON or as CSV. */
record CheckReport(
        NamedScene scene,
        View view,
        IdKind idKind,
        Planes planes,
        IdImage exact,
        long coarse,
        Allowance allowance,
        Verdict verdict,
        Optional<String> hint) {
    private static final List<String> COLUMNS =
            List.of("column", "row", "cause", "allowed", "expected", "given", "distance", "depth", "sceneDepth");

    /** The last says whether the user could give other clipping planes. */
    void print(PrintWriter out, boolean withColours, boolean takesPlanes) {
        out.println(scene.name() + ": " + view.columns() + "x" + view.rows() + " pixels, " + Text.whole(exact.covered())
                + " covered, " + Text.whole(verdict.misses().size()) + " wrong; allowed: " + allowance);
        if (!verdict.misses().isEmpty()) {
            Table table = new Table("lrrl").row("cause", "pixels", "allowed", "worst");
            verdict.byCause()
                    .forEach((cause, misses) -> table.row(
                            cause.meaning() + (withColours ? " (" + DiffPicture.colourName(cause) + ")" : ""),
                            Text.whole(misses.size()),
                            Text.whole(misses.stream().filter(Miss::allowed).count()),
                            amountOf(worst(misses)) + worst(misses).describe(idKind)));
            out.println();
            table.print(out);
            out.println();
            out.println(verdict.smallestAllowance()
                    .map(least -> least.isBeyondRounding()
                            ? "Rounding never moves vertices this far, so look for a fault. It would take --allow "
                                    + least
                            : "The smallest allowance that passes: --allow " + least)
                    .orElse("No --allow passes this image: some errors are more than rounding."));
        }
        hint.ifPresent(out::println);
        if (!verdict.passed() && !planes.areGiven() && takesPlanes && hint.isEmpty()) {
            out.println(
                    "hsr chose a clipping plane here. If your renderer has its own, give --near and --far: they decide what it cuts, and how it rounds depths.");
        }
        if (coarse > 0) {
            out.println(warningOf(coarse));
        }
        long failing = verdict.misses().size() - verdict.allowed();
        out.println(verdict.passed() ? "PASSED" : "FAILED: " + Text.count(failing, "wrong pixel") + " not allowed.");
    }

    static String warningOf(long coarse) {
        return "In " + Text.count(coarse, "pixel")
                + ", the stored depth cannot tell surfaces a thousandth of the distance apart. Add --ids to judge those.";
    }

    /** One that fails if any does. */
    private static Miss worst(List<Miss> misses) {
        return misses.stream()
                .max(Comparator.comparing((Miss miss) -> !miss.allowed())
                        .thenComparingDouble(Miss::distance)
                        .thenComparingDouble(miss -> miss.depth().amount()))
                .orElseThrow();
    }

    private String amountOf(Miss miss) {
        List<String> amounts = new ArrayList<>();
        if (miss.distance() > 0 && Double.isFinite(miss.distance())) {
            amounts.add(Text.format("%.3g px", miss.distance()));
        }
        DepthError depth = miss.depth();
        if (depth.amount() > 0 && Double.isFinite(depth.amount())) {
            amounts.add(Text.format("%.2g %s", depth.amount(), planes.areGiven() ? "in z/w" : "of the distance")
                    + (Double.isFinite(depth.length()) ? Text.format(" (%.3g in scene units)", depth.length()) : ""));
        }
        return amounts.isEmpty() ? "" : String.join(", ", amounts) + ": ";
    }

    record Printed(
            boolean passed,
            int wrongPixels,
            long allowedPixels,
            Map<String, Integer> causes,
            Map<String, Pixel> worst,
            String allow,
            String depthUnit,
            @Nullable String smallestAllow,
            @Nullable String hint,
            long covered,
            long coarsePixels,
            @JsonUnwrapped Json.Setting setting) {}

    /** A wrong pixel, in JSON and as a row of the CSV. What is not known is left out, or blank. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Pixel(
            int column,
            int row,
            String cause,
            boolean allowed,
            int expected,
            @Nullable Integer given,
            @Nullable Double distance,
            @Nullable Double depth,
            @Nullable Double sceneDepth) {
        static Pixel of(Miss miss) {
            return new Pixel(
                    miss.column(),
                    miss.row(),
                    miss.cause().label(),
                    miss.allowed(),
                    miss.expected(),
                    miss.given().isPresent() ? miss.given().getAsInt() : null,
                    ifFinite(miss.distance()),
                    ifFinite(miss.depth().amount()),
                    ifFinite(miss.depth().length()));
        }

        private static @Nullable Double ifFinite(double value) {
            return Double.isFinite(value) ? value : null;
        }

        List<Object> cells() {
            return Stream.<@Nullable Object>of(
                            column, row, cause, allowed, expected, given, distance, depth, sceneDepth)
                    .map(cell -> cell == null ? "" : cell)
                    .toList();
        }
    }

    Printed toJson() {
        Map<String, Integer> counts = new LinkedHashMap<>();
        Map<String, Pixel> worst = new LinkedHashMap<>();
        verdict.byCause().forEach((cause, misses) -> {
            counts.put(cause.label(), misses.size());
            worst.put(cause.label(), Pixel.of(worst(misses)));
        });
        return new Printed(
                verdict.passed(),
                verdict.misses().size(),
                verdict.allowed(),
                counts,
                worst,
                allowance.toString(),
                planes.areGiven() ? "z/w" : "share",
                verdict.smallestAllowance().map(Allowance::toString).orElse(null),
                hint.orElse(null),
                exact.covered(),
                coarse,
                Json.Setting.of(scene, view, Optional.empty(), idKind));
    }

    FrameVerdict summary(String frame) {
        Printed all = toJson();
        return new FrameVerdict(
                frame,
                all.passed,
                all.covered,
                all.wrongPixels,
                all.allowedPixels,
                coarse,
                all.causes,
                all.smallestAllow,
                all.hint,
                null);
    }

    void writeDiff(OutputStream out) throws IOException {
        View eachSample = view.withSamples(1, 1).withSize(view.columns(), view.rows());
        Png.write(DiffPicture.of(new Shader(scene.scene(), eachSample).shade(exact), verdict.misses()), out);
    }

    void writeCsv(OutputStream out) throws IOException {
        Csv.write(COLUMNS, verdict.misses().stream().map(miss -> Pixel.of(miss).cells()), out);
    }
}
