package hsr.cli;

import static hsr.cli.Invocation.hsr;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import hsr.io.NpyArray;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CameraOptionTest {
    /** Takes the world's (x, y, z) to (y + 1, z - 2, x + 3). */
    private static final String CAMERA =
            "{'K': [[20, 2, 7], [0, 30, 5], [0, 0, 1]], 'R': [[0, 1, 0], [0, 0, 1], [1, 0, 0]], 't': [[1], [-2], [3]], 'width': 16, 'height': 12";

    @TempDir
    Path folder;

    private Path camera(String text) throws IOException {
        return Files.writeString(folder.resolve("camera.json"), text.replace('\'', '"'));
    }

    /** A tiny triangle, 5 ahead of the camera, round the point that K takes to the centre of column 10, row 2. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5})
    void aPointLandsOnThePixelThatKGivesIt(double centre) throws IOException {
        double x = 5 - 3;
        double z = (2 + centre - 5) * 5 / 30 + 2;
        double y = (10 + centre - 7 - 2 * (z - 2) / 5) * 5 / 20 - 1;
        Path scene = Files.writeString(
                folder.resolve("dot.obj"),
                "o =1+1<b>,\"x\"\nv " + x + " " + (y - 0.001) + " " + (z - 0.001) + "\nv " + x + " " + (y + 0.001) + " "
                        + (z - 0.001) + "\nv " + x + " " + y + " " + (z + 0.001) + "\nf 1 2 3\nf 1 1 1\n");
        Path depth = folder.resolve("z.npy");
        Path visible = folder.resolve("visible.csv");
        Path camera = camera(CAMERA + ", 'pixel_center': " + centre + ", 'distCoeffs': [0, 0, 0, 0], 'name': 'left'}");
        JsonNode json = hsr(
                        "render --json --depth-kind z --camera", camera, scene, "--depth", depth, "--visible", visible)
                .exits(0)
                .json();
        assertThat(json.get("size").asText()).isEqualTo("16x12");
        assertThat(NpyArray.read(depth).get(2 * 16 + 10)).isCloseTo(5, within(1e-12));
        assertThat(Files.readAllLines(visible))
                .containsExactly("face,pixels,object", "0,1,\"'=1+1<b>,\"\"x\"\"\"", "1,0,\"'=1+1<b>,\"\"x\"\"\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "}|pixelCentre is missing",
                ", 'pixelCentre': 0, 'dist': [0.1, 0, 0, 0]}|lens distortion (dist) is not supported",
                ", 'pixelCentre': 0, 'radial': 0.1}|unknown key 'radial'",
                ", 'pixelCentre': 0, 'width': 32}|line 1: the key 'width' stands twice",
                ",|line 1: not valid JSON"
            })
    void whatCannotBeRightIsRefused(String ending, String cause) throws IOException {
        hsr("compare cycle --size 16x12 --camera", camera(CAMERA + ending)).isRefusedWith("camera.json: " + cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[0, 0, 1], [1, 0, 0]|[1, 0, 0], [0, 0, 1]|R is not a rotation",
                "[[20, 2, 7], [0, 30, 5], [0, 0, 1]]|[[20, 0, 0], [0, 20, 0], [7, 5, 1]]|K must be",
                "16|32|its K is for 32x12 pixels"
            })
    void aPartOfTheWrongFormIsRefused(String part, String other, String cause) throws IOException {
        hsr("compare cycle --size 16x12 --camera", camera(CAMERA.replace(part, other) + ", 'pixelCentre': 0}"))
                .isRefusedWith("camera.json: " + cause);
    }
}
