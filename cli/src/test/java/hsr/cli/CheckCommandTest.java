package hsr.cli;

import static hsr.cli.Invocation.hsr;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hsr.io.NpyArray;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
    /** World x and y are columns and rows of a 16x16 image, plus a half; z from -4 to 4 is in view. */
    private static final String FLAT = "--matrix=0.125,0,0,-1,0,-0.125,0,1,0,0,0.25,0,0,0,0,1";

    /**
     * A square cut along a diagonal of samples, a copy in its plane, one just behind, one before the near plane, one
     * far behind.
     */
    private static final String FACES = """
            v 2.5 2.5 0;v 12.499 2.5 0;v 12.499 12.499 0;v 2.5 12.499 0;f 1 2 3;f 1 3 4;f 1 2 3 4
            v 3 3 1e-6;v 12 3 1e-6;v 12 12 1e-6;f 5 6 7;v 3 3 -5;v 12 3 -5;v 12 12 -5;f 8 9 10;v 3 3 2;v 12 3 2;v 12 12 2;f 11 12 13""";

    private static final String PERSPECTIVE =
            "piercing --matrix=1.5,0,0.25,0.125,0,2,0.5,0,0,0.25,-1.125,4.5,0,0.25,-1,6";
    private static final int WIDTH = 48;
    private static final int HEIGHT = 36;

    @TempDir
    Path folder;

    private Path scene;

    @BeforeEach
    void writeScene() throws IOException {
        scene = Files.writeString(folder.resolve("faces.obj"), FACES.replace(';', '\n'));
    }

    private NpyArray render(String words, Object... more) {
        Path file = folder.resolve("exact.npy");
        hsr("render " + words, Stream.concat(Stream.of(file), Stream.of(more)).toArray())
                .exits(0);
        return NpyArray.read(file);
    }

    private Path floats(String name, String shape, int count, IntToDoubleFunction values) throws IOException {
        byte[] header = ("{'descr': '<f4', 'fortran_order': False, 'shape': (" + shape + "), }\n")
                .getBytes(StandardCharsets.US_ASCII);
        ByteBuffer bytes = ByteBuffer.allocate(10 + header.length + 4 * count).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put("\u0093NUMPY\1\0".getBytes(StandardCharsets.ISO_8859_1))
                .putShort((short) header.length)
                .put(header);
        for (int k = 0; k < count; k++) {
            bytes.putFloat((float) values.applyAsDouble(k));
        }
        return Files.write(folder.resolve(name + ".npy"), bytes.array());
    }

    private Path image(IntToDoubleFunction values) throws IOException {
        return floats("given", HEIGHT + ", " + WIDTH, WIDTH * HEIGHT, values);
    }

    private static int flipped(int sample) {
        return (HEIGHT - 1 - sample / WIDTH) * WIDTH + sample % WIDTH;
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "12|4|0|edge|edge=1/990",
                "5|5|1|edge|edge=1/1048576",
                "9|4|2|coplanar|coplanar",
                "9|4|3|depth|depth=1.3e-7",
                "6|6|-1|crack|",
                "9|4|4|clipping|",
                "9|4|5|wrong|",
                "9|4|-1|wrong|",
                "0|15|0|wrong|",
                "9|4|77|wrong|"
            })
    void eachWrongPixelGetsItsCause(int column, int row, int id, String cause, String allowance) throws IOException {
        NpyArray exact = render(FLAT + " --size 16x16 --ids", scene);
        Path ids = floats("given", "16, 16", 256, k -> k == 16 * row + column ? id : exact.get(k));
        JsonNode json =
                hsr("check --json " + FLAT + " --ids", ids, scene).exits(1).json();
        assertThat(json.get("causes").toString()).isEqualTo("{\"" + cause + "\":1}");
        assertThat(json.get("wrongPixels").asInt() - json.get("allowedPixels").asInt())
                .isEqualTo(1);
        hsr("check --renderer opengl --id-kind face " + FLAT + " --ids", ids, scene)
                .exits(allowance == null ? 1 : 0);
        if (allowance != null) {
            hsr("check --allow " + allowance + " " + FLAT + " --ids", ids, scene)
                    .exits(0);
        }
        if (allowance != null || cause.equals("crack")) {
            hsr("check --allow " + json.get("smallestAllow").asText() + " " + FLAT + " --ids", ids, scene)
                    .exits(0);
        } else {
            assertThat(json.get("smallestAllow").isNull()).isTrue();
        }
    }

    @Test
    void depthsThatCannotTellTheFacesApartPassNothing() throws IOException {
        String view = "piercing --eye 1,2,6 --target 0,0,0 --fov 40 --far 100 --size 48x36 --depth-kind window --near ";
        hsr("check " + view + "1e-7 --depth", image(k -> 1)).isRefusedWith("too coarse to judge alone");
        NpyArray exact = render(view + "1e-4 --depth");
        assertThat(hsr("check --json " + view + "1e-4 --depth", image(exact::get))
                        .exits(0)
                        .json()
                        .get("coarsePixels")
                        .asInt())
                .isPositive();
    }

    @Test
    void widePlanesOfAParallelViewExcuseNoFaceThatIsFarBehind() throws IOException {
        String wide = FLAT.replace("0.25", "1e-7");
        NpyArray exact = render(wide + " --size 16x16 --ids", scene);
        Path ids = floats("given", "16, 16", 256, k -> k == 16 * 4 + 9 ? 5 : exact.get(k));
        hsr("check --renderer opengl --id-kind face " + wide + " --ids", ids, scene)
                .exits(1);
    }

    @Test
    void anAllowanceCoversItsOwnKindAndNoMore() throws IOException {
        NpyArray exact = render(FLAT + " --size 16x16 --ids", scene);
        Path ids = floats("given", "16, 16", 256, k -> k == 16 * 4 + 12 ? 0 : k == 16 * 4 + 9 ? 2 : exact.get(k));
        Path picture = folder.resolve("diff.png");
        Path list = folder.resolve("wrong.csv");
        hsr("check --allow edge=1/1100,coplanar " + FLAT + " --ids", ids, scene).exits(1);
        assertThat(hsr("check --allow edge=1/256 " + FLAT + " --ids", ids, scene, "-o", picture, "--wrong", list)
                        .exits(1)
                        .out())
                .contains(
                        "on an edge (blue)",
                        "0.00100 px: column 12, row 4 has face 0 in place of nothing",
                        ",coplanar",
                        "FAILED: 1 wrong pixel");
        assertThat(ImageIO.read(picture.toFile()).getRGB(30 * 12, 30 * 4)).isEqualTo(0xFF0060E0);
        assertThat(Files.readAllLines(list)).hasSize(3).contains("9,4,coplanar,false,0,2,0.0,0.0,0.0");
    }

    private String hintFor(Path ids) {
        return hsr("check --json " + PERSPECTIVE + " --ids", ids)
                .exits(1)
                .json()
                .get("hint")
                .asText();
    }

    @Test
    void aMixUpOfConventionsIsNamed() throws IOException {
        NpyArray faces = render(PERSPECTIVE + " --size 48x36 --ids");
        NpyArray triangles = render(PERSPECTIVE + " --size 48x36 --id-kind triangle --ids");
        assertThat(hintFor(image(k -> faces.get(flipped(k))))).endsWith("with --flip-y.");
        assertThat(hintFor(image(k -> faces.get(k) + 1))).endsWith("with --id-base 1.");
        assertThat(hintFor(image(k -> faces.get(k) < 0 ? 255 : faces.get(k)))).endsWith("with --background 255.");
        assertThat(hintFor(image(k -> triangles.get(flipped(k)) + 1)))
                .endsWith("with --flip-y and --id-kind triangle and --id-base 1.");
        hsr("check --flip-y --id-kind triangle --id-base 1 " + PERSPECTIVE + " --ids", folder.resolve("given.npy"))
                .exits(0);
        assertThat(hintFor(image(k -> faces.get(k) == 12 ? -1 : faces.get(k)))).isEqualTo("null");
    }

    @Test
    void aMixUpOfViewsIsNamed() throws IOException {
        NpyArray faces = render(PERSPECTIVE + " --size 48x36 --ids");
        Invocation transposed = hsr(
                "check piercing --matrix=1.5,0,0,0,0,2,0.25,0.25,0.25,0.5,-1.125,-1,0.125,0,4.5,6 --ids",
                image(faces::get));
        assertThat(transposed.status()).isPositive();
        assertThat(transposed.out() + transposed.err()).contains("with the matrix transposed.");
        // The same matrix, with w / 48 added to x and w / 36 taken from y.
        NpyArray shifted = render(
                "piercing --size 48x36 --matrix=1.5,0.005208333333333333,0.22916666666666666,0.25,0,1.9930555555555556,0.5277777777777778,-0.16666666666666666,0,0.25,-1.125,4.5,0,0.25,-1,6 --ids");
        assertThat(hintFor(image(shifted::get))).contains("half-pixel shift (the renderer samples left and up");
    }

    @Test
    void knownRenderersAreReadAsTheySaveThemselves() throws IOException {
        NpyArray ids = render(PERSPECTIVE + " --size 48x36 --id-kind triangle --ids");
        NpyArray ndc = render(PERSPECTIVE + " --size 48x36 --depth");
        NpyArray z = render(PERSPECTIVE + " --size 48x36 --depth-kind z --depth");
        int samples = WIDTH * HEIGHT;
        Path rast = floats(
                "rast",
                "1, 36, 48, 4",
                4 * samples,
                k -> ids.get(flipped(k / 4)) < 0
                        ? 0
                        : k % 4 == 3 ? ids.get(flipped(k / 4)) + 1 : k % 4 == 2 ? ndc.get(flipped(k / 4)) : 0.3);
        Path faces = floats("pix_to_face", "1, 36, 48, 2", 2 * samples, k -> k % 2 == 0 ? ids.get(k / 2) : -1);
        Path zbuf = floats("zbuf", "1, 36, 48, 1", samples, k -> ids.get(k) < 0 ? -1 : z.get(k));
        Path window = image(k -> ids.get(k) < 0 ? 1 : (ndc.get(k) + 1) / 2);
        String strictly = "check --allow none " + PERSPECTIVE + " --renderer ";
        hsr(strictly + "nvdiffrast --ids", rast, "--depth", rast).exits(0);
        hsr(strictly + "nvdiffrast --depth", rast).exits(0);
        hsr(strictly + "nvdiffrast --no-flip-y --ids", rast).exits(1);
        hsr(strictly + "pytorch3d --ids", faces, "--depth", zbuf).exits(0);
        hsr(strictly + "opengl --depth", window).exits(0);
        hsr("check " + PERSPECTIVE + " --ids", rast).isRefusedWith("name the --renderer");
    }

    @Test
    void wrongDepthsAreMeasured() throws IOException {
        NpyArray ndc = render(PERSPECTIVE + " --size 48x36 --depth");
        JsonNode json = hsr("check --json " + PERSPECTIVE + " --depth", image(k -> ndc.get(k) + 1e-5))
                .exits(1)
                .json();
        assertThat(json.at("/causes/depth")).isEqualTo(json.get("covered"));
        assertThat(json.at("/worst/depth/depth").asDouble()).isBetween(0.98e-5, 1e-5);
        hsr("check --allow depth=1.1e-5 " + PERSPECTIVE + " --depth", folder.resolve("given.npy"))
                .exits(0);
        assertThat(hsr(
                                "check --renderer opengl --depth-kind ndc " + PERSPECTIVE + " --depth",
                                image(k -> ndc.get(k) - 0.3))
                        .exits(1)
                        .out())
                .contains("plainly wrong");
    }

    /** A wall 4 away, and before it a panel 3 away, seen from between the wall and a face behind the eye. */
    private Path room() throws IOException {
        return Files.writeString(
                folder.resolve("room.obj"),
                "v -9 -9 -4;v 9 -9 -4;v 0 9 -4;f 1 2 3;v -1 -1 -3;v 1 -1 -3;v 0 1 -3;f 4 5 6;v 0 0 1;v 1 0 1;v 0 1 1;f 7 8 9"
                        .replace(';', '\n'));
    }

    @Test
    void depthIsAShareOfTheDistanceUnlessBothPlanesAreTheUsers() throws IOException {
        String view = "--eye 0,0,0 --target 0,0,-1 --fov 50 --depth-kind z ";
        NpyArray z = render(view + "--size 48x36 --depth", room());
        Path given = image(k -> 1.0004 * z.get(k));
        hsr("check --allow depth=4.1e-4 " + view + "--depth", given, room()).exits(0);
        JsonNode json = hsr("check --json --allow depth=3.9e-4 " + view + "--depth", given, room())
                .exits(1)
                .json();
        assertThat(json.at("/worst/depth/sceneDepth").asDouble()).isBetween(0.00119, 0.00161);

        String planes = "--near 1e-6 --far 100 " + view;
        hsr("check --allow depth=3e-10 " + planes + "--depth", given, room()).exits(0);
        json = hsr("check --json --allow depth=1e-10 " + planes + "--depth", given, room())
                .exits(1)
                .json();
        assertThat(json.get("smallestAllow").asText()).isEqualTo("depth=2.7e-10,capped");
    }

    @Test
    void onlyTheUsersOwnDepthExcusesMoreThanAThousandthOfTheDistance() throws IOException {
        String view = "--eye 0,0,0 --target 0,0,-1 --fov 50 --near 1e-6 --far 100 ";
        NpyArray ids = render(view + "--size 48x36 --ids", room());
        Path missing = image(k -> Math.min(0, ids.get(k)));
        assertThat(hsr("check --renderer opengl " + view + "--ids", missing, room())
                        .exits(1)
                        .out())
                .contains("plainly wrong", "(1.00 in scene units)", "No --allow passes");
        hsr("check --allow capped,depth=1e-6 " + view + "--ids", missing, room())
                .exits(1);
        hsr("check --renderer opengl --allow depth=1e-6 " + view + "--ids", missing, room())
                .exits(0);
    }

    @Test
    void movingVerticesWouldShowAnEdgeOnTriangleAlsoOneThatReachesBehindTheEye() throws IOException {
        Path edgeOn = Files.writeString(
                folder.resolve("edge-on.obj"),
                "v 0 0 2\nv 3 0 -4\nv -3 0 -4\nf 1 2 3\nv -9 -9 -5\nv 9 -9 -5\nv 0 20 -5\nf 4 5 6\n");
        String check = "check --allow edge=1/256 --matrix=2,0,0,0,0,2,0,0,0,0,-1.25,-2.25,0,0,-1,0 --ids";
        hsr(check, floats("on", "5, 5", 25, k -> k == 11 ? 0 : 1), edgeOn).exits(0);
        hsr(check, floats("beside", "5, 5", 25, k -> k == 6 ? 0 : 1), edgeOn).exits(1);
    }

    @Test
    void whatCannotBeJudgedIsRefused() throws IOException {
        Path blank = image(k -> -1);
        hsr("check piercing --ids", blank).isRefusedWith("needs the renderer's own view");
        hsr("check " + PERSPECTIVE).isRefusedWith("nothing to check");
        hsr("check piercing --eye 0,0,9 --target 0,0,20 --fov 40 --ids", blank).isRefusedWith("exact image is empty");
        hsr("check piercing --eye 0,0,9 --target 0,0,0 --fov 40 --depth", blank).isRefusedWith("give --near and --far");
        hsr("check " + PERSPECTIVE + " --size 36x48 --ids", blank).isRefusedWith("axes may be swapped");
        hsr("check " + PERSPECTIVE + " --allow edge=2 --ids", blank)
                .isRefusedWith("--allow: edge must be from 0 to 0.5");
        hsr("check " + PERSPECTIVE + " --ids", image(k -> 0.5))
                .isRefusedWith("given.npy: column 0, row 0: the id 0.5 is not a whole number");
    }

    @Test
    @Tag("slow")
    void aCoarseDepthBufferIsBlamedOnDepth() {
        String view = "z-fighting --eye 1,2,3 --target 0,0,0 --fov 40";
        render(view + " --algorithm z-buffer:bits=12 --ids");
        JsonNode json = hsr("check --json " + view + " --ids", folder.resolve("exact.npy"))
                .exits(1)
                .json();
        assertThat(json.at("/causes/depth").asDouble())
                .isGreaterThan(0.95 * json.get("wrongPixels").asInt());
        assertThat(json.get("smallestAllow").asText()).matches("depth=[1-4](\\.\\d)?e-4");
        assertThat(json.get("depthUnit").asText()).isEqualTo("share");
    }
}
