package hsr.cli;

import static hsr.cli.CameraFiles.FOLDER;
import static hsr.cli.CameraFiles.save;
import static hsr.cli.CameraFiles.valuesIn;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

class EveryFrameTest {
    private static final String ALL = "--camera @colmap-bin --ids %out/{frame}.npy";
    private static final List<String> FRAMES = List.of("a", "b", "c");

    @TempDir
    Path folder;

    private Invocation render(String words) {
        return CameraFiles.run("render", words, folder);
    }

    private Invocation check(String words) {
        return CameraFiles.run("check", words, folder);
    }

    private static List<String> rendered(Invocation run) {
        return run.exits(0)
                .json()
                .get("frames")
                .valueStream()
                .filter(frame -> !frame.get("kept").asBoolean())
                .map(frame -> frame.get("frame").asText())
                .toList();
    }

    private void assertAllRight() {
        for (String frame : FRAMES) {
            assertThat(valuesIn(folder.resolve("out/" + frame + ".npy")))
                    .isEqualTo(valuesIn(FOLDER.resolve(frame + ".npy")));
        }
    }

    private void camerasWith(String text, String replacement) throws IOException {
        Files.writeString(
                folder.resolve("t.json"),
                Files.readString(FOLDER.resolve("transforms.json")).replace(text, replacement));
    }

    @Test
    void shardsShareTheFramesAndPrepareOnce() {
        JsonNode first = render(ALL + " --json --shard 2/2 --algorithm ray-cast")
                .exits(0)
                .json()
                .get("frames");
        assertThat(first.findValuesAsText("frame")).containsExactly("b", "c");
        assertThat(first.get(0).get("counters").has("nodes")).isTrue();
        assertThat(first.get(1).get("counters").has("nodes")).isFalse();
        assertThat(rendered(render(ALL + " --json --shard 1/2 --algorithm ray-cast")))
                .containsExactly("a");
        assertAllRight();
        assertThat(render(ALL + " --algorithm ray-cast --threads 1").out()).contains("Rendered 0 frames, and kept 3");
    }

    @Test
    void aFrameWhoseFileIsGoneOrChangedIsRenderedAgain() throws IOException {
        render(ALL).exits(0);
        Files.delete(folder.resolve("out/a.npy"));
        Files.copy(folder.resolve("out/b.npy"), folder.resolve("out/c.npy"), REPLACE_EXISTING);
        assertThat(rendered(render(ALL + " --json"))).containsExactly("a", "c");
        assertAllRight();
    }

    @Test
    void noFrameOfAnotherSceneCameraOrOptionIsKept() throws IOException {
        String all = "--json --camera %t.json --ids %out/{frame}.npy";
        camerasWith("1.417396403512894", "1.5");
        render(all).exits(0);
        camerasWith("", "");
        assertThat(rendered(render(all))).containsExactly("a");
        camerasWith("\"k1\": 0", "\"k1\": 0.1");
        assertThat(rendered(render(all))).isEqualTo(FRAMES);
        camerasWith("\"k1\": 0", "\"k1\": 0.2");
        assertThat(rendered(render(all))).isEqualTo(FRAMES);
        camerasWith("", "");
        assertThat(rendered(render(all))).isEqualTo(FRAMES);
        assertAllRight();

        String depths = "--json --near 1 --far 9 --camera @colmap-bin --depth %{frame}.npy";
        render(depths).exits(0);
        assertThat(rendered(render(depths + " --depth-kind z"))).isEqualTo(FRAMES);

        Path scene = Files.copy(FOLDER.resolve("boxes.obj"), folder.resolve("scene.obj"));
        Object[] rest = {scene, "--camera", FOLDER.resolve("colmap-bin"), "--ids", folder.resolve("{frame}.npy")};
        Invocation.hsr("render --near 1 --far 9", rest).exits(0);
        Files.writeString(scene, Files.readString(scene).replaceFirst("0.375", "0.376"));
        assertThat(rendered(Invocation.hsr("render --near 1 --far 9 --json", rest)))
                .isEqualTo(FRAMES);
    }

    @Test
    void noFrameIsKeptOnceAPluginsFolderOfClassesChanges() throws IOException {
        String source = """
                import hsr.model.*;
                public class Mine implements Algorithm {
                    public String name() { return "mine"; }
                    public String summary() { return "first"; }
                    public Renderer prepare(Scene scene, Job job) {
                        return new hsr.algorithm.zbuffer.ZBuffer().prepare(scene, job);
                    }
                }
                """;
        String all = ALL + " --json --plugin %plugin --algorithm mine";
        Examples.plugin(folder, "Mine", source);
        render(all).exits(0);
        assertThat(rendered(render(all))).isEmpty();
        Examples.plugin(folder, "Mine", source.replace("first", "second"));
        assertThat(rendered(render(all))).isEqualTo(FRAMES);
    }

    @Test
    void listsTheFramesThatSeeEachFaceAlsoFromKeptFrames() throws IOException {
        render("--camera @colmap-bin --seen-by %part.csv --shard 1/2").exits(0);
        assertThat(rendered(render("--json --camera @colmap-bin --seen-by %seen.csv")))
                .containsExactly("b", "c");
        List<String> rows = Files.readAllLines(folder.resolve("seen.csv"));
        assertThat(rows).hasSize(85).startsWith("face,count,frames,object");
        for (int face = 0; face < 84; face++) {
            int id = face;
            List<String> seeing = FRAMES.stream()
                    .filter(frame -> Arrays.stream(valuesIn(FOLDER.resolve(frame + ".npy")))
                            .anyMatch(seen -> seen == id))
                    .toList();
            assertThat(rows.get(face + 1).replace("\"", ""))
                    .isEqualTo(face + "," + seeing.size() + "," + String.join("|", seeing) + ",");
        }
    }

    @Test
    void aFramesNameStaysInsideTheFolderAndReplacesNoOtherFile() throws IOException {
        camerasWith("./images/a.png", "../..");
        render("--camera %t.json --ids %out/{frame}/ids.npy").exits(0);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("t.json", "out");
        assertThat(folder.resolve("out/0/ids.npy")).exists();
        camerasWith("a.png", "b_z.png");
        render("--camera %t.json --ids %{frame}.npy --depth %{frame}_z.npy")
                .isRefusedWith("b_z.npy: it is named for two outputs");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--camera @colmap-bin --ids %one.npy|it has 3 frames (a, b, c); name one with --frame",
                "--camera @colmap-bin --ids %one.npy --frame d|it has no frame 'd', only a, b, c",
                ALL + " -o %one.png|one.png: every frame would be written to this one file",
                ALL + " --frame a --shard 1/2|--shard divides all the frames",
                ALL + " --shard 7/8|has none of the 3 frames",
                ALL + " --frame ../a|'../a' is no frame's name",
                "--ids %{frame}.npy|need frames; give a --camera file"
            })
    void whatWouldLoseFramesIsRefused(String words, String cause) {
        render(words).isRefusedWith(cause);
    }

    @Test
    void checkSumsUpWorstFirstAndGoesOnWhereItStopped() throws Exception {
        render(ALL).exits(0);
        assertThat(check(ALL).exits(0).out())
                .contains("3 frames, 0 wrong pixels")
                .endsWith("PASSED" + System.lineSeparator());
        spoil("b", 1);
        Files.delete(folder.resolve("out/c.npy"));
        String all = ALL + " --json --junit %frames.xml --wrong %{frame}.csv";
        Invocation partial = check(all).exits(2);
        assertThat(partial.err()).contains("c.npy: no such file; 1 frame could not be judged");
        assertThat(partial.json().findValuesAsText("frame")).containsExactly("c", "b", "a");
        Element suite = (Element) DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("frames.xml").toFile())
                .getElementsByTagName("testsuite")
                .item(0);
        assertThat(Stream.of("tests", "failures", "errors").map(suite::getAttribute))
                .containsExactly("3", "1", "1");

        // The frame that passed has changed since, and the one that failed has not.
        spoil("a", 2);
        spoil("c", 3);
        JsonNode whole = check(all).exits(1).json();
        assertThat(whole.get("framesKept").asInt()).isEqualTo(1);
        assertThat(whole.findValuesAsText("frame")).containsExactly("c", "a", "b");
        assertThat(whole.get("frames").findValuesAsText("wrongPixels")).containsExactly("3", "2", "1");
        assertThat(Files.readAllLines(folder.resolve("a.csv"))).hasSize(3);
        assertThat(check(all).exits(1).json().get("framesKept").asInt()).isZero();
    }

    private void spoil(String frame, int pixels) throws IOException {
        double[] ids = valuesIn(FOLDER.resolve(frame + ".npy"));
        Arrays.fill(ids, 0, pixels, 83);
        save(folder.resolve("out/" + frame + ".npy"), "48, 64", ids);
    }
}
