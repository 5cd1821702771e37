package hsr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No run replaces a file of the data set, or one that hsr did not write. */
class DataSetSafetyTest {
    private static final String ALL = "--camera @transforms.json --ids @out/{frame}.npy";
    private static final String CHECK = "check @things.obj --camera @transforms.json --ids @{frame}.npy";

    private DataSet data;

    @BeforeEach
    void copy(@TempDir Path folder) throws IOException {
        data = DataSet.copiedTo(folder);
    }

    @ParameterizedTest
    @CsvSource({
        "@transforms.json, images/{frame}.png, a",
        "@transforms.json, images_4/{frame}.png, b",
        "@transforms.json, depths/{frame}.png, a",
        "@bare.json, images/{frame}.png, b",
        "@cameras.json, images/{frame}.png, a",
        "@sparse/0, images/{frame}.png, a",
        "@sparse/0, elsewhere/{frame}.png, a",
        "@scan --size 64x48, scan/depth/{frame}.png, 0",
        "@cameras.npz --size 64x48, mask/{frame}.png, 1",
        "@scene_camera.json --size 64x48, rgb/00000{frame}.png, 1"
    })
    void aFileThatTheCamerasNameIsAnInput(String camera, String path, String frame) throws IOException {
        data.write(
                "bare.json",
                Files.readString(data.folder().resolve("transforms.json")).replace(".png", ""));
        data.change("transforms.json", "'file_path'", "'depth_file_path': 'depths/a.png', 'file_path'");
        data.write("sparse/0/cameras.txt", "1 PINHOLE 8 8 9 9 4 4\n");
        data.write("sparse/0/images.txt", "1 1 0 0 0 0 0 5 1 a.png\n\n2 1 0 0 0 0 0 6 1 b.png\n\n");
        data.write("sparse/0/project.ini", "image_path=" + data.folder().resolve("elsewhere") + "\n");
        Path photograph = data.write(path.replace("{frame}", frame), "mine");
        for (String output : new String[] {
            "-o @" + path,
            "--overwrite --depth @" + path,
            "--frame " + frame + " -o @" + path,
            "--frame " + frame + " -o " + photograph
        }) {
            assertThat(data.render("--camera " + camera + " " + output).exits(2).err())
                    .contains("is an input too");
        }
        assertThat(photograph).hasContent("mine");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToTheCamerasLeadsToTheirPhotographs() throws IOException {
        Path link = Files.createDirectory(data.folder().resolve("work")).resolve("link.json");
        Files.createSymbolicLink(link, data.folder().resolve("transforms.json"));
        data.render("--camera @work/link.json --frame a -o @images/a.png").isRefusedWith("is an input too");
    }

    @Test
    void everyCommandKeepsThem() {
        data.run(CHECK + " -o @images/{frame}.png").isRefusedWith("images/a.png: it is an input too");
        data.run("compare @things.obj --camera @transforms.json --frame a -o @images/b.png")
                .isRefusedWith("is an input too");
    }

    @Test
    void imagesThatHsrMadeForTheCamerasCanBeMadeAgain() throws IOException {
        Files.delete(data.folder().resolve("images/a.png"));
        Files.delete(data.folder().resolve("images/b.png"));
        data.render("--camera @transforms.json -o @images/{frame}.png").exits(0);
        assertThat(data.render("--camera @transforms.json -o @images/{frame}.png --colour id")
                        .exits(0)
                        .out())
                .contains("Rendered 2 frames");
    }

    @Test
    void anotherFileIsReplacedOnlyWithOverwrite() throws IOException {
        data.render(ALL).exits(0);
        Files.delete(data.folder().resolve("out/a.npy"));
        Path mine = data.write("out/b.npy", "mine");
        data.render(ALL).isRefusedWith("b.npy: hsr has no record of writing this file");
        assertThat(mine).hasContent("mine");
        assertThat(data.folder().resolve("out/a.npy")).doesNotExist();
        for (int run = 0; run < 2; run++) {
            assertThat(data.render(ALL + " --overwrite").exits(0).out()).contains("Rendered 2 frames");
        }
        data.assertSameIds("out/b.npy", "b.npy");
        assertThat(data.render(ALL).exits(0).out()).contains("kept 2");

        Path list = data.write("list.csv", "mine");
        data.render(ALL + " --seen-by @list.csv").isRefusedWith("list.csv: hsr has no record");
        Path diff = data.write("diff/a.png", "mine");
        data.run(CHECK + " -o @diff/{frame}.png").isRefusedWith("a.png: hsr has no record");
        assertThat(Stream.of(list, diff)).allSatisfy(file -> assertThat(file).hasContent("mine"));
        data.run(CHECK + " -o @diff/{frame}.png --overwrite").exits(0);
        data.run(CHECK + " -o @diff/{frame}.png").exits(0);
    }

    @Test
    void hsrKnowsItsOwnFilesWhateverMadeThem() {
        data.render(ALL + " --frame b --size 32x24").exits(0);
        data.render(ALL + " --depth @depths/{frame}.npy --algorithm bsp").exits(0);
        data.render(ALL + " --cull --seen-by @seen.csv").exits(0);
        data.render(ALL + " --seen-by @seen.csv").exits(0);
        data.render("--camera @cameras.json --ids @depths/{frame}.npy").exits(0);
        data.assertSameIds("depths/a.npy", "a.npy");
    }

    /** Release 0.2.0 wrote that folder, with its receipts beside the depths alone. */
    @Test
    void receiptsOfAnEarlierReleaseLeadToAPlainRerun() {
        assertThat(data.render("--camera @transforms.json --ids @from-0.2.0/ids/{frame}.npy")
                        .exits(0)
                        .out())
                .contains("Rendered 2 frames");
        data.assertSameIds("from-0.2.0/ids/b.npy", "b.npy");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check @things.obj --camera @transforms.json --frame a --ids @missing.npy",
                "check @things.obj --camera @missing.json --ids @{frame}.npy",
                "check @missing.obj --size missing",
                "check @things.obj --plugin @missing.jar",
                "grade --algorithms missing",
                "grade --missing"
            })
    void aRunThatIsRefusedLeavesNoEarlierPass(String command) throws IOException {
        Path report = data.folder().resolve("report.xml");
        data.run(CHECK + " --junit @report.xml").exits(0);
        assertThat(Files.readString(report)).contains("errors=\"0\"");
        data.run(command + " --junit=" + report).isRefusedWith("missing");
        assertThat(Files.readString(report)).contains("errors=\"1\"").containsPattern("<error message=.*missing");
    }

    @Test
    void anErrorIsNotWrittenOverAnotherKindOfFile() throws IOException {
        Path camera = data.write("camera.xml", "<opencv_storage/>");
        data.run("check @things.obj --ids @a.npy --camera @camera.xml --junit @camera.xml")
                .exits(2);
        data.run(CHECK + " --junit @camera.xml").isRefusedWith("camera.xml: hsr has no record");
        assertThat(camera).hasContent("<opencv_storage/>");
    }
}
