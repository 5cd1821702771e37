package hsr.cli;

import static hsr.cli.Invocation.hsr;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hsr.io.NpyArray;
import hsr.io.NpyWriter;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputOptionsTest {
    /** At z = 0 a pixel is one unit wide, and the centre of column 4, row 3 is at (0.5, 0.5). */
    private static final String VIEW = " --size 8x8 --eye 0,0,4 --target 0,0,0 --fov 90 ";

    /** A triangle, a clockwise square behind it, and one more of the first object, with a corner out of view. */
    private static final String FACES = """
            o front;v 0 0 0;v 2 0 0;v 0 2 0;f 1 2 3
            o =back;v 1 1 -4;v 1 -4 -4;v -4 -4 -4;v -4 1 -4;f 4 5 6 7
            o front;v 3 3 0;v 9 3 0;v 3 4 0;f 8 9 10""";

    @TempDir
    Path folder;

    private Path scene;

    @BeforeEach
    void writeScene() throws IOException {
        scene = Files.writeString(folder.resolve("faces.obj"), FACES.replace(';', '\n'));
    }

    private Path render(String options, String name) {
        Path file = folder.resolve(name);
        hsr("render" + VIEW + options, file, scene).exits(0);
        return file;
    }

    private static double[] vectorAt(NpyArray array, int column, int row) {
        return IntStream.range(0, 3)
                .mapToDouble(k -> array.get(3 * (8 * row + column) + k))
                .toArray();
    }

    @Test
    void weightsAndNormalsAreThoseOfTheVisibleTriangle() {
        NpyArray weights = NpyArray.read(render("--id-kind triangle --barycentric", "b.npy"));
        assertThat(weights.shapeText()).isEqualTo("(8, 8, 3)");
        assertThat(vectorAt(weights, 4, 3)).containsExactly(new double[] {0.5, 0.25, 0.25}, within(1e-14));
        NpyArray normals = NpyArray.read(render("--normals", "n.npy"));
        assertThat(vectorAt(normals, 4, 3)).containsExactly(new double[] {0, 0, 1}, within(0.0));
        assertThat(vectorAt(normals, 3, 4)).containsExactly(new double[] {0, 0, -1}, within(0.0));
        assertThat(normals.get(0)).isNaN();
        NpyArray floats = NpyArray.read(render("--id-kind triangle --dtype float32 --barycentric", "f.npy"));
        assertThat(floats.precision()).isEqualTo(Math.ulp(1f));
        assertThat(floats.toDoubles())
                .isEqualTo(Arrays.stream(weights.toDoubles())
                        .map(weight -> (float) weight)
                        .toArray());
        hsr("render" + VIEW + "--barycentric", folder.resolve("b.npy"), scene).isRefusedWith("--id-kind triangle");
    }

    @Test
    void facesWithOneNameAreOneObject() {
        NpyArray objects = NpyArray.read(render("--objects", "o.npy"));
        assertThat(IntStream.of(8 * 3 + 4, 8 * 4 + 3, 7, 0).mapToDouble(objects::get))
                .containsExactly(0.0, 1.0, 0.0, -1.0);
        long front = IntStream.range(0, 64).filter(k -> objects.get(k) == 0).count();
        long back = IntStream.range(0, 64).filter(k -> objects.get(k) == 1).count();
        assertThat(render("--visible-objects", "o.csv"))
                .hasContent("object,pixels,name\n0," + front + ",front\n1," + back + ",\"'=back\"\n");
    }

    @Test
    void verticesAreVisibleHiddenOrOutside() throws IOException {
        assertThat(Files.readAllLines(render("--visible-vertices", "v.csv")))
                .hasSize(11)
                .contains("0,visible,0.0,0.0,0.0", "3,hidden,1.0,1.0,-4.0", "8,outside,9.0,3.0,0.0");
        byte[] array = Files.readAllBytes(render("--visible-vertices", "v.npy"));
        assertThat(array).asString().contains("'|b1'", "(10,)");
        assertThat(array).hasSize(128 + 10).containsSequence(1, 1, 1, 0, 1, 1, 1, 1, 0);
    }

    @Test
    void sixteenBitDepthsAreReadBackToTheirLastPlace() throws IOException {
        Path file = render("--depth-scale 5000 --depth", "d.png");
        BufferedImage picture = ImageIO.read(file.toFile());
        assertThat(IntStream.of(0, 8 * 3 + 4, 8 * 4 + 3)
                        .map(k -> picture.getRaster().getSample(k % 8, k / 8, 0)))
                .containsExactly(0, 20_000, 40_000);
        hsr("check" + VIEW + "--depth-scale 5000 --depth", file, scene).exits(0);
        hsr("check" + VIEW + "--depth-kind z --depth", file, scene).isRefusedWith("--depth-scale");
        for (int wrong : new int[] {0, 1, 19_998, 20_002, 65_535}) {
            picture.getRaster().setSample(4, 3, 0, wrong);
            ImageIO.write(picture, "png", file.toFile());
            assertThat(hsr("check --json" + VIEW + "--depth-scale 5000 --depth", file, scene)
                            .exits(1)
                            .json()
                            .get("wrongPixels")
                            .asInt())
                    .isEqualTo(1);
        }
        hsr("check" + VIEW + "--depth-scale 1 --depth", render("--depth-scale 1 --depth", "coarse.png"), scene)
                .isRefusedWith("too coarse");
        hsr(
                        "check" + VIEW + "--depth-scale 1 --depth",
                        folder.resolve("coarse.png"),
                        "--ids",
                        render("--ids", "i.npy"),
                        scene)
                .isRefusedWith("too coarse");
    }

    @Test
    void aDepthThatDoesNotFitReplacesNoFile() throws IOException {
        Path depth = Files.writeString(folder.resolve("d.png"), "earlier");
        Path ids = Files.writeString(folder.resolve("ids.npy"), "earlier");
        for (String scale : new String[] {"10000", "0.1"}) {
            hsr("render" + VIEW + "--depth-scale " + scale + " --depth", depth, "--ids", ids, scene)
                    .isRefusedWith("is not from 1 to 65535");
        }
        hsr("render" + VIEW + "--depth-scale 0 --depth", depth, scene).isRefusedWith("above 0");
        hsr("render" + VIEW + "--depth-scale 1 --depth", ids, scene).isRefusedWith("is for --depth F.png");
        assertThat(depth).hasContent("earlier");
        assertThat(ids).hasContent("earlier");
    }

    @Test
    void aDistanceOfZeroIsNoFace() throws IOException {
        Path zeros = folder.resolve("zeros.npy");
        try (OutputStream out = Files.newOutputStream(zeros)) {
            NpyWriter.wrap("<f4", 8, 8, new byte[4 * 64], "zeros").writeTo(out);
        }
        hsr("check" + VIEW + "--depth-kind z --ids", render("--ids", "ids.npy"), "--depth", zeros, scene)
                .exits(1);
    }
}
