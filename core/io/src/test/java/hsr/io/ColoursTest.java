package hsr.io;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.model.FaceStyle;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ColoursTest {
    private static final String VERTICES = "v 0 0 0;v 1 0 0;v 0 1 0;";
    private static final String PLY_START =
            "ply;format ascii 1.0;element vertex 3;property float x;property float y;property float z;";
    private static final String PLY_FACE = "element face 1;property list uchar int vertex_indices;";
    private static final String RGB = "property uchar red;property uchar green;property uchar blue;";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.obj|v 0 0 0 1 0 0;v 1 0 0 0 1 0;v 0 1 0 0 0 1;f 1 2 3|555555|1",
                "a.obj|v 0 0 0 255 0 0;v 1 0 0 0 0 0;v 0 1 0 0 0 3;f 1 2 3|550001|1",
                "a.obj|v 0 0 0 1;v 1 0 0 1;v 0 1 0 1;f 1 2 3|D9CDB8|1",
                "a.off|OFF 3 1 0;0 0 0;1 0 0;0 1 0;3 0 1 2 255 128 0 51|FF8000|0.2",
                "a.off|OFF 3 1 0;0 0 0;1 0 0;0 1 0;3 0 1 2 1.0 0.2 0.0 0.5|FF3300|0.5",
                "a.off|OFF 3 1 0;0 0 0;1 0 0;0 1 0;3 0 1 2 1 0 0 # red|FF0000|1",
                "a.off|OFF 3 1 0;0 0 0;1 0 0;0 1 0;3 0 1 2 12|D9CDB8|1",
                "a.off|OFF 3 1 0;0 0 0;1 0 0;0 1 0;3 0 1 2 9 9 9 0|090909|1",
                "a.off|CNOFF 3 1 0;0 0 0 1 1 1 0 0 9 255;1 0 0 1 1 1 0 0 9 255;0 1 0 1 1 1 0 0 9 255;3 0 1 2|000009|1",
                "a.ply|" + PLY_START + RGB + PLY_FACE
                        + "end_header;0 0 0 1 1 0;1 0 0 1 1 0;0 1 0 1 1 0;3 0 1 2|010100|1",
                "a.ply|" + PLY_START + RGB + PLY_FACE + RGB
                        + "property float alpha;end_header;0 0 0 1 1 1;1 0 0 1 1 1;0 1 0 1 1 1;3 0 1 2 16 32 48 0.25|102030|0.25"
            })
    void coloursAreReadInEachForm(String name, String text, String colour, double opacity) throws IOException {
        assertThat(SceneFiles.read(Samples.write(folder, name, text)).style(0))
                .isEqualTo(new FaceStyle(Integer.parseInt(colour, 16), opacity, ""));
    }

    @Test
    void materialsGiveColourAndOpacity() throws IOException {
        Samples.write(folder, "my glass.mtl", "\uFEFFnewmtl red glass;Kd 1 0 0;d 0.5;Tr 1;newmtl grey;kd 0.2;Tr 0.75");
        Samples.write(folder, "b.mtl", "newmtl leaf;Kd 0,5 0 0;map_d leaf.png");
        Model model = Samples.open(Samples.write(
                folder,
                "a.obj",
                "mtllib C:\\Users\\me\\my glass.mtl;" + VERTICES
                        + "f 1 2 3;usemtl red glass;f 1 2 3;o part;f 1 2 3;usemtl grey;f 1 2 3;"
                        + "usemtl leaf;f 1 2 3;mtllib b.mtl absent.mtl"));
        assertThat(Samples.styles(model.scene()))
                .containsExactly(
                        FaceStyle.PLAIN,
                        new FaceStyle(0xFF0000, 0.5, ""),
                        new FaceStyle(0xFF0000, 0.5, "part"),
                        new FaceStyle(0x333333, 0.25, "part"),
                        FaceStyle.PLAIN.withObject("part"));
        assertThat(model.notes())
                .satisfiesExactly(
                        note -> assertThat(note).contains("b.mtl: line 2", "decimal comma"),
                        note -> assertThat(note).contains("'absent.mtl' is missing"),
                        note -> assertThat(note).contains("textures are not read", "'leaf'"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/dev/zero", ".", "//localhost/share/a.mtl", "a\0b"})
    void aLibraryThatIsNoOrdinaryFileIsPassedOver(String name) throws IOException {
        Model model = Samples.open(Samples.write(folder, "a.obj", "mtllib " + name + ";" + VERTICES + "f 1 2 3"));
        assertThat(model.scene().faceCount()).isEqualTo(1);
        assertThat(model.notes()).singleElement().asString().contains("not an ordinary file");
    }
}
