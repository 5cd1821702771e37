package hsr.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hsr.model.BadInputException;
import hsr.model.FaceStyle;
import hsr.model.Scene;
import hsr.model.SceneBuilder;
import hsr.model.Vector3;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjTest {

    private static final String VERTICES = "v 0 0 0;v 1 0 0;v 0 1 0;";

    @TempDir
    Path folder;

    private Scene read(String statements) throws IOException {
        return SceneFiles.read(Samples.write(folder, "model.OBJ", statements));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "commas|line 2: '2,5' has a decimal comma",
                "index|line 15: vertex index 11 is out of range; the file has 10 vertices",
                "zero|line 11: vertex index 0 is out of range",
                "undefined|line 2: 'nan' is not a finite number",
                "curved|line 17: free-form surfaces",
                "absent|no such file"
            })
    void refusalsNameTheFileThePlaceAndTheCause(String name, String cause) {
        Path file = Samples.FOLDER.resolve(name + ".obj");
        assertThatThrownBy(() -> SceneFiles.read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(file + ": " + cause);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "v 1 2|line 4: a vertex needs 3 coordinates",
                "v 1 2 1e999|line 4: '1e999' is too large",
                "v 1 2 3f|line 4: '3f' is not a number",
                "v1 2 3|line 4: 'v1' is not an OBJ statement",
                "f 1 2|line 4: a face needs at least 3 corners",
                "f 1 2 -4|line 4: vertex index -4 is out of range",
                "f 1 2 x/1|line 4: 'x/1' is not a vertex index",
                "<html>|line 4: '<html>' is not an OBJ statement",
                "l 1 2|no faces, only points or lines"
            })
    void damagedStatementsAreRefused(String statement, String cause) {
        assertThatThrownBy(() -> read(VERTICES + statement)).hasMessageContaining("model.OBJ: " + cause);
    }

    @Test
    void otherEncodingsAreRefusedNotMisread() throws IOException {
        Path file = Files.writeString(folder.resolve("wide.obj"), "v 0 0 0\nf 1 1 1\n", StandardCharsets.UTF_16);
        assertThatThrownBy(() -> SceneFiles.read(file))
                .hasMessageContaining("line 1")
                .hasMessageContaining("UTF-8");
    }

    @Test
    void commentsNamesAndLateVerticesAreRead() throws IOException {
        Scene scene = read("g early;f 1 2 3 # C:\\models\\;" + VERTICES + "o Gehäuse #2;g late;f 3 2 1");
        assertThat(scene.vertexCount()).isEqualTo(3);
        assertThat(List.of(scene.style(0).object(), scene.style(1).object())).containsExactly("early", "Gehäuse #2");
    }

    @Test
    void writingKeepsEveryDoubleAndFace() {
        Random random = new Random(1);
        SceneBuilder builder = Scene.builder();
        for (int face = 0; face < 200; face++) {
            builder.style(FaceStyle.PLAIN.withObject(face % 3 == 0 ? "" : "part\nf 1 1 1 \\"));
            builder.polygon(IntStream.range(0, 3 + face % 3)
                    .mapToObj(k -> new Vector3(
                            random.nextGaussian(), -0.0, Math.scalb(random.nextDouble(), random.nextInt(-1074, 1023))))
                    .toArray(Vector3[]::new));
        }
        Scene scene = builder.build();
        Path file = folder.resolve("copy.obj");
        new OutputFile(file, ".obj").write(out -> ObjWriter.write(scene, out));
        assertThat(Samples.faces(SceneFiles.read(file))).isEqualTo(Samples.faces(scene));
    }
}
