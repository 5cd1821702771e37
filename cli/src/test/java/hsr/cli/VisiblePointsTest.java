package hsr.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hsr.io.NpyArray;
import hsr.io.SceneFiles;
import hsr.model.Scene;
import hsr.model.Vector3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VisiblePointsTest {
    private static final String RENDER = "render @wall.obj --size 8x8 --eye 0,0,4 --target 0,0,0 --fov 90 ";

    @TempDir
    Path folder;

    private DataSet data;

    @BeforeEach
    void writeFiles() throws IOException {
        data = DataSet.copiedTo(folder);
        data.write("wall.obj", "v -2 -2 0\nv 2 -2 0\nv 0 2 0\nf 1 2 3\n");
        data.write("p.csv", "x,y,z\n1,-1,-1e-9\n0,0,-4\n0,0,5\nnan,nan,nan\n");
    }

    private List<String> column(String file, int column) throws IOException {
        return Files.readAllLines(folder.resolve(file)).stream()
                .skip(1)
                .map(line -> line.split(",", -1)[column])
                .toList();
    }

    @Test
    void eachPointHasAStateAndAPlaceInTheImage() throws IOException {
        data.run(RENDER + "--points @p.csv --visible-points @v.csv").exits(0);
        assertThat(Files.readAllLines(folder.resolve("v.csv")))
                .startsWith("point,state,x,y,z,u,v")
                .endsWith("1,hidden,0.0,0.0,-4.0,4.0,4.0", "2,outside,0.0,0.0,5.0,,", "3,outside,NaN,NaN,NaN,,");
        assertThat(column("v.csv", 1)).startsWith("visible");
        assertThat(Double.parseDouble(column("v.csv", 6).get(0))).isCloseTo(5, within(1e-6));
        data.run(RENDER + "--points @p.csv --visible-points @v.npy").exits(0);
        assertThat(Files.readAllBytes(folder.resolve("v.npy"))).hasSize(128 + 4).endsWith(2, 1, 0, 0);
    }

    @Test
    void toleranceAndCullingChangeWhatIsHidden() throws IOException {
        data.run(RENDER + "--points @p.csv --visible-points @v.csv --tolerance 0")
                .exits(0);
        assertThat(column("v.csv", 1)).startsWith("hidden", "hidden");
        data.run(RENDER + "--points @p.csv --visible-points @v.csv --tolerance 4")
                .exits(0);
        assertThat(column("v.csv", 1)).startsWith("visible", "visible");
        data.write("wall.obj", "v -2 -2 0\nv 2 -2 0\nv 0 2 0\nf 3 2 1\n");
        data.run(RENDER + "--points @p.csv --visible-points @v.csv --cull").exits(0);
        assertThat(column("v.csv", 1)).startsWith("visible", "visible");
    }

    @Test
    void throughALensAPointIsAtThePixelThatShowsIt() throws IOException {
        String render = "render @things.obj --camera " + Path.of("src/test/resources/cameras/colmap-lens");
        data.run(render + " --id-kind triangle --ids @i-{frame}.npy --barycentric @b-{frame}.npy")
                .exits(0);
        NpyArray ids = NpyArray.read(folder.resolve("i-a.npy"));
        NpyArray weights = NpyArray.read(folder.resolve("b-a.npy"));
        int width = ids.shape().get(1);
        int[] covered = IntStream.range(0, width * ids.shape().get(0))
                .filter(pixel -> ids.get(pixel) >= 0)
                .toArray();
        Scene scene = SceneFiles.read(folder.resolve("things.obj"));
        StringBuilder points = new StringBuilder();
        for (int pixel : covered) {
            Vector3 at = Vector3.ZERO;
            for (int k = 0; k < 3; k++) {
                at = at.plus(
                        scene.position(scene.vertex((int) ids.get(pixel), k)).times(weights.get(3 * pixel + k)));
            }
            points.append(at.x() + " " + at.y() + " " + at.z() + "\n");
        }
        data.write("p.xyz", points.toString());
        data.run(render + " --frame a --points @p.xyz --visible-points @v.csv").exits(0);
        assertThat(column("v.csv", 1)).hasSizeGreaterThan(100).containsOnly("visible");
        List<String> across = column("v.csv", 5);
        List<String> down = column("v.csv", 6);
        for (int k = 0; k < covered.length; k++) {
            int row = covered[k] / width;
            assertThat(Double.parseDouble(across.get(k))).isCloseTo(covered[k] % width + 0.5, within(1e-6));
            assertThat(Double.parseDouble(down.get(k))).isCloseTo(row + 0.5, within(1e-6));
        }
    }

    @Test
    void framesAreKeptUntilTheirPointsChange() throws IOException {
        String all = "--camera @transforms.json --visible-points @seen/{frame}.csv --points ";
        assertThat(data.render(all + "@p.csv").exits(0).out()).contains("Rendered 2 frames");
        assertThat(data.render(all + "@p.csv").exits(0).out()).contains("kept 2");
        assertThat(data.render(all + "@p.csv --tolerance 0").exits(0).out()).contains("Rendered 2 frames");
        data.write("p.csv", "0 0 0");
        assertThat(data.render(all + "@p.csv").exits(0).out()).contains("Rendered 2 frames");

        data.write("own/a.txt", "1 2 3");
        assertThat(data.render(all + "@own/{frame}.txt").exits(2).err()).contains("b.txt", "1 frame could not");
        data.write("own/b.txt", "4 5 6");
        assertThat(data.render(all + "@own/{frame}.txt").exits(0).out()).contains("Rendered 1 frame", "kept 1");
        assertThat(column("seen/a.csv", 2)).containsExactly("1.0");
        assertThat(column("seen/b.csv", 2)).containsExactly("4.0");
    }

    @Test
    void mistakesAreRefusedBeforeAnythingIsWritten() throws IOException {
        data.run(RENDER + "--points @p.csv --visible-points @p.csv").isRefusedWith("it is an input too");
        data.run(RENDER + "--points @p.csv").isRefusedWith("give both");
        data.run(RENDER + "--visible-points @v.csv").isRefusedWith("give both");
        data.run(RENDER + "--ids @i.npy --tolerance 1").isRefusedWith("is for --points");
        data.run(RENDER + "--points @p.csv --visible-points @v.csv --tolerance -1")
                .isRefusedWith("0 or more");
        data.write("p.csv", "0,0,0\n1,one,1\n");
        data.run(RENDER + "--ids @i.npy --points @p.csv --visible-points @v.csv")
                .isRefusedWith("p.csv: line 2: 'one' is not a number");
        assertThat(folder.resolve("i.npy")).doesNotExist();
    }
}
