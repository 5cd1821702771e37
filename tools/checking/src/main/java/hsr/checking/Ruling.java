package hsr.checking;

import com.fasterxml.jackson.annotation.JsonInclude;
import hsr.checking.mistakes.LikelyMistake;
import hsr.checking.pixels.DiffPicture;
import hsr.checking.pixels.GivenIds;
import hsr.checking.pixels.Miss;
import hsr.checking.pixels.Submission;
import hsr.checking.pixels.Verdict;
import hsr.harness.IdKind;
import hsr.harness.Planes;
import hsr.harness.Shot;
import hsr.io.Csv;
import hsr.io.Png;
import hsr.io.Shader;
import hsr.model.IdImage;
import hsr.model.View;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the {@link Judge} found in one view.
 *
 * @param exact the image of triangles
 * @param coarseSamples those whose stored depth cannot tell close surfaces apart
 */
public record Ruling(
        Judge judge, Shot shot, Submission submission, IdImage exact, Verdict verdict, long coarseSamples) {
    private static final List<String> COLUMNS =
            List.of("column", "row", "cause", "allowed", "expected", "given", "distance", "depth", "sceneDepth");

    /** A wrong pixel, in JSON and as a row of the CSV. What is not known is left out, or blank. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record WrongPixel(
            int column,
            int row,
            String cause,
            boolean allowed,
            int expected,
            @Nullable Integer given,
            @Nullable Double distance,
            @Nullable Double depth,
            @Nullable Double sceneDepth) {
        public static WrongPixel of(Miss miss) {
            return new WrongPixel(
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

        private List<Object> cells() {
            return Stream.<@Nullable Object>of(
                            column, row, cause, allowed, expected, given, distance, depth, sceneDepth)
                    .map(cell -> cell == null ? "" : cell)
                    .toList();
        }
    }

    public View view() {
        return shot.view();
    }

    public Planes planes() {
        return shot.planes();
    }

    public boolean passed() {
        return verdict.passed();
    }

    public IdKind idKind() {
        return submission.convention().idKind();
    }

    /** The renderer's ids, counted from 0. */
    public Optional<IdImage> givenIds() {
        return submission.ids().map(ids -> new GivenIds(ids, submission.convention(), judge.scene()).toImage(view()));
    }

    /** A mix-up of conventions that would explain a failure. Looking for one takes several frames. */
    public Optional<String> mixUp() {
        return passed() ? Optional.empty() : judge.mixUpIn(shot, submission, exact);
    }

    /** That, or else the usual mistake in a rasteriser that gives the same wrong pixels, with its remedy. */
    public Optional<String> hint() {
        // Those mistakes are imitated on the grid.
        return passed() || shot.lens() != null
                ? mixUp()
                : mixUp().or(() ->
                        givenIds().flatMap(ids -> LikelyMistake.in(judge.scene(), view(), exact, ids, idKind())));
    }

    /** The number of wrong pixels of each cause. */
    public Map<String, Integer> causes() {
        Map<String, Integer> counts = new LinkedHashMap<>();
        verdict.byCause().forEach((cause, misses) -> counts.put(cause.label(), misses.size()));
        return counts;
    }

    /** A picture of the wrong pixels, coloured by cause. */
    public void writeDiff(OutputStream out) throws IOException {
        View eachSample = view().withSamples(1, 1).withSize(view().columns(), view().rows());
        Png.write(DiffPicture.of(new Shader(judge.scene(), eachSample).shade(exact), verdict.misses()), out);
    }

    public void writeCsv(OutputStream out) throws IOException {
        Csv.write(
                COLUMNS,
                verdict.misses().stream().map(miss -> WrongPixel.of(miss).cells()),
                out);
    }
}
