package hsr.cli;

import static hsr.cli.Invocation.hsr;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hsr.io.IdColours;
import hsr.io.NpyArray;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenderCommandTest {
    @TempDir
    Path folder;

    @Test
    void thePictureHasPixelsAndTheArraysHaveSamples() throws IOException {
        Path picture = folder.resolve("a.png");
        Path ids = folder.resolve("ids.npy");
        Path depth = folder.resolve("depth.npy");
        hsr(
                        "render stack:faces=5 --size 20x10 --samples 2x3 --eye 0,0,4 --depth-kind z -o",
                        picture,
                        "--ids",
                        ids,
                        "--depth",
                        depth)
                .exits(0);
        BufferedImage image = ImageIO.read(picture.toFile());
        assertThat(new int[] {image.getWidth(), image.getHeight(), image.getRGB(0, 0)})
                .containsExactly(20, 10, 0xFFFFFFFF);
        assertThat(NpyArray.read(ids).shapeText()).isEqualTo("(30, 40)");
        assertThat(NpyArray.read(ids).get(15 * 40 + 20)).isEqualTo(4);
        assertThat(NpyArray.read(depth).get(15 * 40 + 20)).isBetween(3.19, 3.21);
        assertThat(NpyArray.read(depth).get(0)).isNaN();
    }

    @Test
    void colouringByIdGivesEachFaceItsOwnColour() throws IOException {
        Path picture = folder.resolve("p.png");
        Path ids = folder.resolve("ids.npy");
        hsr("render piercing --size 40x30 --colour id -o", picture, "--ids", ids)
                .exits(0);
        BufferedImage image = ImageIO.read(picture.toFile());
        NpyArray faces = NpyArray.read(ids);
        for (int pixel = 0; pixel < 40 * 30; pixel++) {
            assertThat(image.getRGB(pixel % 40, pixel / 40) & 0xFFFFFF).isEqualTo(IdColours.of((int) faces.get(pixel)));
        }
        assertThat(IntStream.range(-1, 500).map(IdColours::of).boxed()).doesNotHaveDuplicates();
    }

    @Test
    void theEyeAndTargetInTheJsonGiveTheViewAgain() {
        for (String view : List.of("--up z", "--view top", "--eye 1,2,9", "--target 0.5,0,0 --fov 50")) {
            JsonNode first =
                    hsr("render piercing --size 40x30 --json " + view).exits(0).json();
            Object[] options = Stream.of("eye", "target", "up", "fov", "ortho")
                    .filter(first::has)
                    .map(key -> "--" + key + "=" + first.get(key).toString().replaceAll("[\\[\\]]", ""))
                    .toArray();
            JsonNode again =
                    hsr("render piercing --size 40x30 --json", options).exits(0).json();
            assertThat(options).hasSize(4);
            for (int k = 0; k < 16; k++) {
                assertThat(again.get("matrix").get(k).asDouble()
                                - first.get("matrix").get(k).asDouble())
                        .isBetween(-1e-12, 1e-12);
            }
        }
        assertThat(hsr("render cycle --json --size 4x4 --matrix=1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1")
                        .json()
                        .has("eye"))
                .isFalse();
    }

    @Test
    void layersComeFromAnAlgorithmThatCanGiveThem() {
        Path layers = folder.resolve("layers.npy");
        assertThat(hsr("render stack:faces=3 --size 1x1 --opacity 0.5 --layers", layers)
                        .exits(0)
                        .out())
                .contains("a-buffer");
        NpyArray array = NpyArray.read(layers);
        assertThat(array.shapeText()).isEqualTo("(1, 1, 3)");
        assertThat(new double[] {array.get(0), array.get(2)}).containsExactly(2, 0);
        assertThat(hsr("render glass --size 8x8 -o", folder.resolve("a.png"))
                        .exits(0)
                        .out())
                .contains("a-buffer");
        hsr("render glass --algorithm z-buffer -o", folder.resolve("a.png"))
                .isRefusedWith("z-buffer cannot give layers");
    }

    @Test
    void aRunThatFailsLeavesEarlierOutputAlone() throws IOException {
        Path picture = Files.writeString(folder.resolve("a.png"), "earlier");
        hsr("render missing.obj -o", picture).isRefusedWith("no such file");
        assertThat(hsr("render soup --algorithm reference --timeout 0.05 -o", picture)
                        .exits(1)
                        .err())
                .contains("did not finish");
        hsr("render cycle -o", picture, "--depth", picture).isRefusedWith("two outputs");
        hsr("render cycle").isRefusedWith("nothing to write");
        assertThat(picture).hasContent("earlier");
    }

    private int[] picture(String options) throws IOException {
        Path file = folder.resolve("star.png");
        hsr("render star --size 60x60 " + options + " -o", file).exits(0);
        return ImageIO.read(file.toFile()).getRGB(0, 0, 60, 60, null, 0, 60);
    }

    @Test
    void jitterTakesOneSeededSampleFromEachCell() throws IOException {
        int[] jittered = picture("--jitter 1");
        assertThat(jittered)
                .isEqualTo(picture("--samples 4x4 --jitter 1 --algorithm bsp"))
                .isNotEqualTo(picture("--jitter 2"))
                .isNotEqualTo(picture("--samples 1x1"));
        assertThat(Arrays.stream(jittered).distinct()).hasSize(2);
        assertThat(Arrays.stream(picture("--jitter 1 --jitter-cells 2x2")).distinct())
                .hasSize(5);
        assertThat(picture("--samples 2x3 --jitter 1 --jitter-cells 2x3")).isEqualTo(picture("--samples 2x3"));
        hsr("render star --samples 4x4 --jitter 1 --jitter-cells 3x3 --json").isRefusedWith("cannot be divided");
    }
}
