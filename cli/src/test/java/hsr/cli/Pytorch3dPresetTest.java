package hsr.cli;

import static hsr.cli.Invocation.hsr;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hsr.io.NpyArray;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scenes are in the space of a PyTorch3D camera: x to the left, y up and z ahead. */
class Pytorch3dPresetTest {
    private static final int WIDTH = 15;
    private static final int HEIGHT = 9;
    private static final int CENTRE = WIDTH * HEIGHT / 2;
    private static final String PARALLEL = "--clip pytorch3d --near 0 --matrix=1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1";

    /** It has the same scale as the parallel view at a distance of 3. */
    private static final String PERSPECTIVE = "--clip pytorch3d --matrix=3,0,0,0,0,3,0,0,0,0,0,1,0,0,1,0";

    /** The small faces are under 1/256 of a pixel wide, and could else move off their sample. */
    private static final String TIGHT = "--renderer pytorch3d --allow edge=1/4096 ";

    @TempDir
    Path folder;

    /** A triangle round the central pixel, with the area that PyTorch3D's edge function gives it. */
    private static String face(double area, double distance) {
        double half = Math.sqrt(Math.abs(area)) / 2;
        double x = Math.copySign(half, area);
        return "v %s %s %s\nv %s %s %s\nv 0 %s %s\nf -3 -2 -1\n"
                .formatted(x, -half, distance, -x, -half, distance, half, distance);
    }

    private static double biased(double area, double distance) {
        return distance * area / (area + 1e-8);
    }

    private Path write(String name, IntToDoubleFunction values) throws IOException {
        return FloatArrays.write(folder.resolve(name + ".npy"), WIDTH, HEIGHT, values);
    }

    private Path centre(String name, double value) throws IOException {
        return write(name, k -> k == CENTRE ? value : -1);
    }

    private Path scene(String faces) throws IOException {
        return Files.writeString(folder.resolve("scene.obj"), faces);
    }

    private Invocation check(String options, String faces, int id, double depth) throws IOException {
        return hsr(
                "check --json " + options + " --ids", centre("ids", id), "--depth", centre("z", depth), scene(faces));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-4, -1e-4, 1e-6, -1e-6, 3e-8, -3e-8})
    void theErrorOfASmallFacePassesAndNoOtherOfItsSize(double area) throws IOException {
        String preset = "--renderer pytorch3d ";
        double error = biased(area, 3) - 3;
        JsonNode json =
                check(preset + PARALLEL, face(area, 3), 0, 3 + error).exits(0).json();
        assertThat(json.get("causes").toString()).isEqualTo("{\"depth\":1}");
        assertThat(json.at("/worst/depth/sceneDepth").asDouble() / Math.abs(error))
                .isBetween(0.99, 1.01);
        String smallest = "--allow none," + json.get("smallestAllow").asText() + " ";
        check(preset + smallest + PARALLEL, face(area, 3), 0, 3 + error).exits(0);
        check(preset + PARALLEL, face(area, 3), 0, 3).exits(0);
        hsr("check " + preset + PARALLEL + " --depth", centre("z", 3 + error), scene(face(area, 3)))
                .exits(0);

        for (double times : new double[] {-1, 0.5, 1.1}) {
            check(preset + PARALLEL, face(area, 3), 0, 3 + times * error).exits(1);
        }
        String large = face(Math.copySign(0.04, area), 3);
        check(preset + PARALLEL, large, 0, biased(Math.copySign(0.04, area), 3)).exits(0);
        check(preset + PARALLEL, large, 0, 3 + error).exits(1);
        check(preset + PERSPECTIVE, face(area, 3), 0, 3).exits(0);
        check(preset + PERSPECTIVE, face(area, 3), 0, 3 + error).exits(1);
        check(preset + "--allow none " + PARALLEL, face(area, 3), 0, 3 + error).exits(1);
        check("--renderer opengl --depth-kind z " + PARALLEL, face(area, 3), 0, 3 + error)
                .exits(1);
    }

    /** An area of 1e-6 brings a face at 3 nearer by 0.0297, and one of -1e-6 takes it farther by 0.0303. */
    @ParameterizedTest
    @CsvSource({
        "0.04, 1e-6, 3.029, 0",
        "0.04, 1e-6, 3.031, 1",
        "0.04, -1e-6, 3.001, 1",
        "-1e-6, 0.04, 3.030, 0",
        "-1e-6, 0.04, 3.031, 1",
        "1e-6, 0.04, 3.001, 1",
        "1e-6, 1e-6, 3.001, 1",
        "-1e-6, 1e-6, 3.06, 0"
    })
    void aFaceBehindWinsOnlyIfTheErrorPutsItInFront(double frontArea, double area, double distance, int status)
            throws IOException {
        String faces = face(frontArea, 3) + face(area, distance);
        check(TIGHT + PARALLEL, faces, 1, biased(area, distance)).exits(status);
        hsr("check " + TIGHT + PARALLEL + " --ids", centre("ids", 1), scene(faces))
                .exits(status);
        hsr("check " + TIGHT + PERSPECTIVE + " --ids", centre("ids", 1), scene(faces))
                .exits(1);
    }

    @Test
    void theErrorTakesNoFacePastAClippingPlane() throws IOException {
        String view = TIGHT + "--eye 0,0,0 --target 0,0,1 --ortho 2 --near 2.99 --far 3.01";
        check(view, face(1e-6, 3), 0, biased(1e-6, 3)).exits(0);
        check(view, face(1e-6, 3), -1, -1).exits(1);
        check(view, face(-1e-6, 3), -1, -1).exits(1);
    }

    @ParameterizedTest
    @CsvSource({"--ids, true", "--depth, true", "--ids, false", "--depth, false"})
    void droppedFacesWithACornerBehindTheEyeAreNamed(String option, boolean isPerspective) throws IOException {
        String view = isPerspective ? PERSPECTIVE : PARALLEL;
        String wall = face(9, 5);
        String floor = "v -9 -0.5 -1\nv 9 -0.5 -1\nv 0 -0.1 4\nf -3 -2 -1\n";
        Path file = folder.resolve("dropped.npy");
        hsr("render --size 15x9 --depth-kind z " + view + " " + option, file, scene(wall))
                .exits(0);
        Path dropped = write("given", NpyArray.read(file)::get);
        String check = "check --renderer pytorch3d " + view + " " + option;
        assertThat(hsr(check, dropped, scene(wall + floor)).exits(1).out()).contains("z_clip_value");
        assertThat(hsr(check, dropped, scene(wall + floor.replace(" -1\nv", " 1\nv")))
                        .exits(1)
                        .out())
                .doesNotContain("z_clip_value");
    }
}
