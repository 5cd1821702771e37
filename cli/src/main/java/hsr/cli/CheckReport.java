package hsr.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hsr.checking.Ruling;
import hsr.checking.pixels.Allowance;
import hsr.checking.pixels.DepthError;
import hsr.checking.pixels.DiffPicture;
import hsr.checking.pixels.Miss;
import hsr.checking.pixels.Verdict;
import hsr.harness.NamedScene;
import hsr.io.Text;
import hsr.io.camera.LensSamples;
import hsr.model.View;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A ruling, as a table or as JSON. */
record CheckReport(NamedScene scene, Ruling ruling, Optional<String> hint) {
    CheckReport(NamedScene scene, Ruling ruling) {
        this(scene, ruling, ruling.hint());
    }

    /** The last says whether the user could give other clipping planes. */
    void print(PrintWriter out, boolean withColours, boolean takesPlanes) {
        Verdict verdict = ruling.verdict();
        View view = ruling.view();
        out.println(scene.name() + ": " + view.columns() + "x" + view.rows() + " pixels, "
                + Text.whole(ruling.exact().covered()) + " covered, "
                + Text.whole(verdict.misses().size()) + " wrong; allowed: "
                + ruling.judge().allowance());
        if (!verdict.misses().isEmpty()) {
            Table table = new Table("lrrl").row("cause", "pixels", "allowed", "worst");
            verdict.byCause()
                    .forEach((cause, misses) -> table.row(
                            cause.meaning() + (withColours ? " (" + DiffPicture.colourName(cause) + ")" : ""),
                            Text.whole(misses.size()),
                            Text.whole(misses.stream().filter(Miss::allowed).count()),
                            amountOf(worst(misses)) + worst(misses).describe(ruling.idKind())));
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
        if (!verdict.passed() && !ruling.planes().areGiven() && takesPlanes && hint.isEmpty()) {
            out.println(
                    "hsr chose a clipping plane here. If your renderer has its own, give --near and --far: they decide what it cuts, and how it rounds depths.");
        }
        if (ruling.coarseSamples() > 0) {
            out.println(warningOf(ruling.coarseSamples()));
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
            amounts.add(Text.format(
                            "%.2g %s", depth.amount(), ruling.planes().areGiven() ? "in z/w" : "of the distance")
                    + (Double.isFinite(depth.length()) ? Text.format(" (%.3g in scene units)", depth.length()) : ""));
        }
        return amounts.isEmpty() ? "" : String.join(", ", amounts) + ": ";
    }

    record Printed(
            boolean passed,
            int wrongPixels,
            long allowedPixels,
            Map<String, Integer> causes,
            Map<String, Ruling.WrongPixel> worst,
            String allow,
            String depthUnit,
            @Nullable String smallestAllow,
            @Nullable String hint,
            long covered,
            long coarsePixels,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String lens,

            @JsonUnwrapped Json.Setting setting) {}

    Printed toJson() {
        Verdict verdict = ruling.verdict();
        Map<String, Ruling.WrongPixel> worst = new LinkedHashMap<>();
        verdict.byCause().forEach((cause, misses) -> worst.put(cause.label(), Ruling.WrongPixel.of(worst(misses))));
        LensSamples lens = ruling.shot().lens();
        return new Printed(
                verdict.passed(),
                verdict.misses().size(),
                verdict.allowed(),
                ruling.causes(),
                worst,
                ruling.judge().allowance().toString(),
                ruling.planes().areGiven() ? "z/w" : "share",
                verdict.smallestAllowance().map(Allowance::toString).orElse(null),
                hint.orElse(null),
                ruling.exact().covered(),
                ruling.coarseSamples(),
                lens == null ? null : lens.lens().name(),
                Json.Setting.of(scene, ruling.view(), Optional.empty(), ruling.idKind()));
    }
}
