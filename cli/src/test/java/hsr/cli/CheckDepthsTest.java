package hsr.cli;

import static hsr.cli.Invocation.hsr;
import static org.assertj.core.api.Assertions.assertThat;

import hsr.io.NpyArray;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ids and depths have to tell the same story in each pixel. */
class CheckDepthsTest {
    private static final int SIDE = 16;
    private static final int EMPTY_PIXEL = 0;
    private static final int COVERED_PIXEL = 8 * SIDE + 8;
    private static final String CAMERA = "--eye 0,0,0 --target 0,0,-1 --fov 60";
    private static final String PLANES = CAMERA + " --near 0.5 --far 100";
    private static final String PARALLEL = "--eye 0,0,0 --target 0,0,-1 --ortho 4 --near 0.5 --far 100";
    private static final String ZERO_ONE = "--matrix=2,0,0,0,0,2,0,0,0,0,-1.25,-1.25,0,0,-1,0 --clip zero-one";
    private static final String REVERSED = "--matrix=2,0,0,0,0,2,0,0,0,0,0.25,1.25,0,0,-1,0 --clip reversed";

    /** Planes at 0.01 and 1000, which in floats become 0.01 and 1004.6. */
    private static final String FLOATS = "--matrix=2,0,0,0,0,2,0,0,0,0,-1.0000199079513550,-0.02,0,0,-1,0";

    @TempDir
    Path folder;

    private Path scene;

    @BeforeEach
    void writeScene() throws IOException {
        scene = Files.writeString(folder.resolve("face.obj"), "v -1 -1 -3\nv 1 -1 -4\nv 0 1.1 -3.5\nf 1 2 3\n");
    }

    private NpyArray render(String words) {
        Path file = folder.resolve("exact.npy");
        hsr("render --size 16x16 " + words, file, scene).exits(0);
        return NpyArray.read(file);
    }

    private Path write(String name, IntToDoubleFunction values) throws IOException {
        return FloatArrays.write(folder.resolve(name + ".npy"), SIDE, SIDE, values);
    }

    private Invocation check(String options, IntToDoubleFunction ids, IntToDoubleFunction depths) throws IOException {
        return hsr("check " + options + " --ids", write("ids", ids), "--depth", write("depth", depths), scene);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                CAMERA + "|z||NaN Infinity -Infinity 0 -1 50 3e38",
                PLANES + "|z||0 100 99.99 1e10",
                PLANES + "|range||0 100",
                PLANES + "|ndc||NaN 1 0 -1",
                PLANES + "|window|--renderer opengl|1 0.99999994 0 -1",
                PLANES + "|ndc|--renderer nvdiffrast --id-base 0 --no-flip-y|0 1",
                PLANES + "|z|--renderer pytorch3d|-1 0",
                PLANES + "|z|--depth-background 0.7|0.7",
                PARALLEL + "|z|--renderer pytorch3d|-1 0 100",
                PARALLEL + "|window||1 0",
                ZERO_ONE + "|window||1 0",
                REVERSED + "|window||0 1",
                REVERSED + "|ndc||0 -1",
                FLOATS + "|z||1000",
            })
    void eachMarkOfNothingPassesUnderBackgroundIdsAndNowhereElse(String view, String kind, String more, String marks)
            throws IOException {
        NpyArray ids = render(view + " --ids");
        NpyArray depths = render(view + " --depth-kind " + kind + " --depth");
        String options = view + " --depth-kind " + kind + (more == null ? "" : " " + more);
        for (String text : marks.split(" ", -1)) {
            double mark = Double.parseDouble(text);
            IntToDoubleFunction right = k -> ids.get(k) < 0 ? mark : depths.get(k);
            check(options, ids::get, right).exits(0);
            check(options, ids::get, k -> k == COVERED_PIXEL ? mark : right.applyAsDouble(k))
                    .exits(1);
        }
        assertThat(check(options, ids::get, k -> depths.get(k == EMPTY_PIXEL ? COVERED_PIXEL : k))
                        .exits(1)
                        .out())
                .contains("column 0, row 0 has the depth of a surface, but nothing is there");
    }

    @Test
    void aUsualClearValueIsASurfaceInABufferThatWasClearedToAnother() throws IOException {
        NpyArray ids = render(PLANES + " --ids");
        NpyArray depths = render(PLANES + " --depth");
        check(PLANES, ids::get, k -> k == EMPTY_PIXEL ? 0 : depths.get(k)).exits(1);
    }

    @Test
    void anUnknownMarkIsNamed() throws IOException {
        NpyArray ids = render(PLANES + " --ids");
        NpyArray depths = render(PLANES + " --depth-kind z --depth");
        assertThat(check(PLANES + " --depth-kind z", ids::get, k -> ids.get(k) < 0 ? 9.9 : depths.get(k))
                        .exits(1)
                        .out())
                .contains("the depth 9.9,", "--depth-background");
    }

    @Test
    void aBackgroundIdThatIsAllowedOnAnEdgeAllowsNoDepth() throws IOException {
        Files.writeString(scene, "v 2.499 2 0\nv 12 2 0\nv 2.499 12 0\nf 1 2 3\n");
        String view = "--matrix=0.125,0,0,-1,0,-0.125,0,1,0,0,0.25,0.125,0,0,0,1";
        NpyArray exact = render(view + " --ids");
        int onEdge = 5 * SIDE + 2;
        IntToDoubleFunction ids = k -> k == onEdge ? -1 : exact.get(k);
        String options = view + " --allow edge=1/256,depth=1e-6";
        check(options, ids, k -> ids.applyAsDouble(k) < 0 ? 1 : 0.125).exits(0);
        check(options, ids, k -> k == onEdge ? 0.5 : ids.applyAsDouble(k) < 0 ? 1 : 0.125)
                .exits(1);
    }

    @Test
    void aHalfPixelShiftIsNamedFromDepthsAlone() throws IOException {
        String matrix = "--depth-kind z --matrix=2,0,%s,0,0,2,%s,0,0,0,-1.25,-2.25,0,0,-1,0 --depth";
        NpyArray shifted = render(matrix.formatted("0.0625", "-0.0625"));
        String check = "check " + matrix.formatted("0", "0");
        assertThat(hsr(check, write("shifted", shifted::get), scene).exits(1).out())
                .contains("wrong depths would be right with a half-pixel shift (the renderer samples right and down");
        NpyArray right = render(matrix.formatted("0", "0"));
        assertThat(hsr(check, write("scaled", k -> 1.01 * right.get(k)), scene)
                        .exits(1)
                        .out())
                .doesNotContain("half-pixel");
    }

    @Test
    void nvdiffrastCountsLargeIdsByTheirBits() throws IOException {
        NpyArray ids = render(PLANES + " --ids");
        int id = (1 << 24) + 5;
        String check = "check --renderer nvdiffrast --no-flip-y --background 0 --id-base " + id + " " + PLANES;
        hsr(check + " --ids", write("ids", k -> ids.get(k) < 0 ? 0 : Float.intBitsToFloat(0x4a800000 + id)), scene)
                .exits(0);
        hsr(check + " --ids", write("ids", k -> ids.get(k) < 0 ? 0 : id), scene).exits(1);
    }
}
