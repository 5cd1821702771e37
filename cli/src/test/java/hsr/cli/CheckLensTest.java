package hsr.cli;

import static hsr.cli.LensCamera.HEIGHT;
import static hsr.cli.LensCamera.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hsr.cli.LensCamera.Hit;
import hsr.model.Vector3;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The images come from a {@link LensCamera}, which shares nothing with hsr's lenses and rays. */
class CheckLensTest {
    private static final String IDS = " --ids %ids.npy";
    private static final String BOTH = IDS + " --depth %z.npy --depth-kind z";
    private static final String WIDEST = " --allow edge=1/2,crack=1/2,depth=1e-4,coplanar";

    /** A floor that passes behind the eye, and faces that pierce it and each other, also far to the sides. */
    private static final List<Vector3> ROOM = room();

    @TempDir
    Path folder;

    private static List<Vector3> room() {
        List<Vector3> corners = new ArrayList<>(
                List.of(new Vector3(-31, 1.13, -5), new Vector3(33, 1.71, -4), new Vector3(0.3, 0.87, 29)));
        Random random = new Random(3);
        for (int face = 0; face < 40; face++) {
            Vector3 middle = new Vector3(random.nextDouble(-7, 7), random.nextDouble(-3, 2), random.nextDouble(2, 5));
            for (int k = 0; k < 3; k++) {
                corners.add(middle.plus(
                        new Vector3(random.nextDouble(-1, 1), random.nextDouble(-1, 1), random.nextDouble(-1, 1))));
            }
        }
        return corners;
    }

    private void save(LensCamera camera, List<Vector3> corners, BiFunction<Integer, Integer, Hit> renderer)
            throws IOException {
        List<String> lines = new ArrayList<>();
        corners.forEach(at -> lines.add("v " + at.x() + " " + at.y() + " " + at.z()));
        IntStream.range(0, corners.size() / 3)
                .forEach(k -> lines.add("f " + (3 * k + 1) + " " + (3 * k + 2) + " " + (3 * k + 3)));
        Files.write(folder.resolve("scene.obj"), lines);
        Files.writeString(folder.resolve("camera.json"), camera.json());
        List<Hit> hits = IntStream.range(0, WIDTH * HEIGHT)
                .mapToObj(k -> renderer.apply(k % WIDTH, k / WIDTH))
                .toList();
        FloatArrays.write(
                folder.resolve("ids.npy"), WIDTH, HEIGHT, k -> hits.get(k).id());
        FloatArrays.write(
                folder.resolve("z.npy"), WIDTH, HEIGHT, k -> hits.get(k).z());
        FloatArrays.write(
                folder.resolve("range.npy"), WIDTH, HEIGHT, k -> hits.get(k).range());
    }

    private Invocation check(String words) {
        return Invocation.hsr(
                "check --json",
                List.of(("%scene.obj --camera %camera.json --near 0.01 --far 1000" + words).split(" ", -1)).stream()
                        .map(word -> word.startsWith("%") ? folder + "/" + word.substring(1) : word)
                        .toArray());
    }

    @ParameterizedTest
    @EnumSource
    void aRightImagePassesWithNothingAllowed(LensCamera camera) throws IOException {
        save(camera, ROOM, (column, row) -> camera.cast(ROOM, column, row));
        JsonNode report = check(BOTH).exits(0).json();
        assertThat(report.get("lens").asText()).isEqualTo("dist");
        assertThat(report.get("covered").asInt()).isBetween(WIDTH * HEIGHT / 3, WIDTH * HEIGHT - 100);
        check(" --depth %range.npy --depth-kind range").exits(0);
        check(" --depth %range.npy --depth-kind z").exits(1);
    }

    @ParameterizedTest
    @EnumSource
    void aRendererThatLeavesOutTheLensIsToldSo(LensCamera camera) throws IOException {
        save(camera, ROOM, (column, row) -> camera.castStraight(ROOM, column, row));
        for (String images : List.of(IDS, " --depth %z.npy --depth-kind z")) {
            assertThat(check(images).exits(1).json().get("hint").asText()).contains("no lens distortion");
        }
        check(BOTH + WIDEST).exits(1);
    }

    @ParameterizedTest
    @EnumSource
    void aHalfPixelShiftIsOneInTheDistortedImage(LensCamera camera) throws IOException {
        save(camera, ROOM, (column, row) -> camera.cast(ROOM, column + 0.5, row + 0.5));
        assertThat(check(IDS).exits(1).json().get("hint").asText()).contains("samples right and down of");
    }

    @ParameterizedTest
    @EnumSource(names = "FOLDED", mode = EnumSource.Mode.EXCLUDE)
    void anEdgeAllowanceCoversIdsAndDepthsAsFarAsItSays(LensCamera camera) throws IOException {
        save(camera, ROOM, (column, row) -> camera.cast(ROOM, column + 0.08, row - 0.06));
        check(BOTH + " --allow edge=0.125").exits(0);
        check(BOTH + " --allow edge=0.09").exits(1);
        check(IDS + " --allow edge=0.07").exits(1);
    }

    /** Near the rim, where these lenses stretch most: each distance is held against the edge's curved image. */
    @ParameterizedTest
    @EnumSource(names = "FOLDED", mode = EnumSource.Mode.EXCLUDE)
    void distancesAreInPixelsOfTheDistortedImage(LensCamera camera) throws IOException {
        double x = camera == LensCamera.FISHEYE ? 1.3 : 0.8;
        Vector3 from = new Vector3(x - 0.3, -3, 1);
        Vector3 to = new Vector3(x + 0.3, 3, 1);
        List<Vector3> wall = List.of(from, to, new Vector3(90, 0, 1));
        save(camera, wall, (column, row) -> camera.cast(wall, column + 0.45, row));
        check(IDS + " --wrong %wrong.csv").exits(1);
        List<Vector3> curve = IntStream.range(0, 60_000)
                .mapToObj(k -> camera.imageOf(from.plus(to.minus(from).times(k / 6e4))))
                .toList();
        List<String> rows = Files.readAllLines(folder.resolve("wrong.csv"));
        assertThat(rows.subList(1, rows.size())).hasSizeGreaterThan(10).allSatisfy(line -> {
            String[] cells = line.split(",", -1);
            Vector3 pixel = new Vector3(Integer.parseInt(cells[0]), Integer.parseInt(cells[1]), 0);
            double distance = curve.stream()
                    .mapToDouble(at -> at.minus(pixel).length())
                    .min()
                    .orElseThrow();
            assertThat(Double.parseDouble(cells[6]))
                    .as(line)
                    .isBetween(0.98 * distance - 0.004, 1.15 * distance + 0.004);
        });
    }

    @ParameterizedTest
    @EnumSource
    void aMissingFaceFailsUnderAnyAllowance(LensCamera camera) throws IOException {
        List<Vector3> fewer = new ArrayList<>(ROOM);
        fewer.set(1, ROOM.get(0));
        save(camera, ROOM, (column, row) -> camera.cast(column < 12 ? fewer : ROOM, column, row));
        check(IDS + WIDEST).exits(1);
        check(" --depth %z.npy --depth-kind z" + WIDEST).exits(1);
    }

    @Test
    void aSampleWithNoSightLineHasToShowNothing() throws IOException {
        LensCamera camera = LensCamera.FOLDED;
        save(camera, ROOM, (column, row) -> column + row == 110 ? new Hit(0, 2, 2) : camera.cast(ROOM, column, row));
        for (String images : List.of(IDS, BOTH, " --depth %range.npy --depth-kind range")) {
            assertThat(check(images + WIDEST + " -o %diff.png").exits(1).json().get("causes"))
                    .hasToString("{\"wrong\":1}");
        }
        BufferedImage diff = ImageIO.read(folder.resolve("diff.png").toFile());
        assertThat(diff.getRGB(diff.getWidth() - 1, diff.getHeight() - 1) & 0xFFFFFF)
                .isEqualTo(0xE0002A);
    }

    @Test
    void eachFrameOfASeriesHasItsOwnLens() throws IOException {
        LensCamera camera = LensCamera.BARREL;
        save(camera, ROOM, (column, row) -> camera.cast(ROOM, column, row));
        Files.writeString(
                folder.resolve("camera.json"), camera.json() + camera.json().replace("0.06", "0.07") + camera.json());
        for (int frame = 0; frame < 3; frame++) {
            Files.copy(folder.resolve("ids.npy"), folder.resolve(frame + ".npy"));
        }
        JsonNode report = check(" --ids %{frame}.npy").exits(1).json();
        assertThat(report.get("framesPassed").asInt()).isEqualTo(2);
        assertThat(report.at("/frames/0/frame").asText()).isEqualTo("1");
    }
}
