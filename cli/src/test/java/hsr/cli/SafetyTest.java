package hsr.cli;

import static hsr.cli.Invocation.hsr;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No file and no output is lost, and nothing is left behind. */
@EnabledOnOs(OS.LINUX)
class SafetyTest {
    private static final String MODEL = "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
    private static final String PLACEHOLDERS = " {scene} {matrix} {size} {ids}";

    @TempDir
    Path folder;

    private Invocation inShell(String script, String... javaOptions) throws IOException, InterruptedException {
        return Invocation.of(Invocation.shell(folder, script, javaOptions));
    }

    @Test
    void anOutputThatIsAnInputOrAnotherOutputIsRefused() throws IOException {
        Path model = Files.writeString(folder.resolve("a.obj"), MODEL);
        Path materials = Files.writeString(folder.resolve("a.mtl"), "newmtl a\n");
        Path ids = folder.resolve("ids.npy");
        hsr("render cycle --view top --size 4x4 --ids", ids).exits(0);
        byte[] before = Files.readAllBytes(ids);
        Path here = Files.createSymbolicLink(folder.resolve("here"), folder);

        hsr("convert", model, "-o", model).isRefusedWith("is an input too");
        hsr("convert", model, "-o", here.resolve("a.obj")).isRefusedWith("is an input too");
        hsr("convert", model, "-o", Files.createLink(folder.resolve("hard.obj"), model))
                .isRefusedWith("is an input too");
        hsr("draw", model, "-o", Files.createSymbolicLink(folder.resolve("a.svg"), materials))
                .isRefusedWith("a.mtl");
        hsr("compare", model, "-o", Files.createSymbolicLink(folder.resolve("a.png"), model))
                .exits(2);
        hsr("render cycle --matrix", ids, "--ids", ids).isRefusedWith("is an input too");
        hsr("check cycle --view top --ids", ids, "--wrong", Files.createSymbolicLink(folder.resolve("w.csv"), ids))
                .isRefusedWith("is an input too");
        Path unborn = folder.resolve("new.npy");
        hsr("render cycle --ids", unborn, "--depth", Files.createSymbolicLink(folder.resolve("d.npy"), unborn))
                .isRefusedWith("two outputs");
        hsr("render cycle --ids", unborn, "--layers", here.resolve("new.npy")).isRefusedWith("two outputs");

        assertThat(model).hasContent(MODEL);
        assertThat(materials).hasContent("newmtl a");
        assertThat(ids).hasBinaryContent(before);
        assertThat(unborn).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.obj|mtllib a.mtl;v 0 0 0;v 1 0 0;v 0 1 0;f 1 2 3",
                "a.ply|ply;format ascii 1.0;comment TextureFile my skin.png;element vertex 3;property float x;"
                        + "property float y;property float z;element face 1;property list uchar int vertex_indices;"
                        + "end_header;0 0 0;1 0 0;0 1 0;3 0 1 2"
            })
    void aTextureThatAModelNamesIsAnInput(String name, String lines) throws IOException {
        Path model = Files.writeString(folder.resolve(name), lines.replace(';', '\n') + "\n");
        Files.writeString(folder.resolve("a.mtl"), "newmtl a\nmap_Kd -s 1 1 1 C:\\art\\my skin.png\n");
        Path texture = Files.writeString(folder.resolve("my skin.png"), "mine");
        hsr("render", model, "-o", texture).isRefusedWith("is an input too");
        assertThat(texture).hasContent("mine");
    }

    @ParameterizedTest
    @ValueSource(strings = {"index.html", "results.csv", "jmh.json", "results.json"})
    void benchAndReportReplaceOnlyWhatTheyWrote(String name) throws IOException {
        String stored = "../benchmarks/src/test/resources/format-1";
        Path own = Files.writeString(folder.resolve(name), "{\"mine\": 1}");
        hsr("bench --quick -o", folder).isRefusedWith(name);
        hsr("report " + stored + " -o", folder).isRefusedWith(name);
        assertThat(folder.toFile().list()).containsExactly(name);

        Files.delete(own);
        hsr("report " + stored + " -o", folder).exits(0);
        hsr("report", folder, "-o", folder).exits(0);
        Files.writeString(own, "{\"mine\": 2}");
        hsr("report " + stored + " -o", folder).isRefusedWith(name);
        assertThat(own).hasContent("{\"mine\": 2}");
    }

    @Test
    void aFailedWriteToStandardOutputIsAnErrorAndAClosedPipeIsNot() throws Exception {
        inShell("hsr completion > /dev/full").isRefusedWith("standard output: ");
        Process unread = Invocation.shell(folder, "hsr completion").start();
        unread.getInputStream().close();
        assertThat(unread.getErrorStream().readAllBytes()).isEmpty();
        assertThat(unread.waitFor()).isZero();
    }

    @Test
    @Tag("slow")
    void aTemporaryFolderThatCannotBeUsedIsNoFindAndNoResult() throws Exception {
        String missing = "-Djava.io.tmpdir=" + folder.resolve("missing");
        for (String command :
                List.of("hsr fuzz --command 'false" + PLACEHOLDERS + "'", "hsr bench --quick -o results")) {
            // Newer versions of Java add a warning of their own.
            assertThat(inShell(command, missing)
                            .exits(2)
                            .err()
                            .lines()
                            .filter(line -> !line.startsWith("WARNING: java.io.tmpdir")))
                    .singleElement(InstanceOfAssertFactories.STRING)
                    .startsWith("hsr: ")
                    .contains("temporary folder", "missing");
        }
        // It goes missing while the program runs.
        Files.writeString(folder.resolve("wipe.sh"), "rm -r \"$(dirname \"$1\")\"; exit 1");
        assertThat(inShell("hsr fuzz --command 'sh wipe.sh" + PLACEHOLDERS + "'")
                        .exits(2)
                        .err())
                .contains("temporary folder");
        assertThat(folder.toFile().list()).containsExactly("wipe.sh");
    }

    @Test
    void fuzzLeavesNoProcessAndNoFolderWhenItIsTerminated() throws Exception {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Path pids = folder.resolve("pids");
        Files.writeString(
                folder.resolve("slow.sh"),
                "(sleep 100 & echo $! >> draft); (env -i /bin/sleep 100 & echo $! >> draft); sleep 100 & echo $! $$ >> draft; mv draft pids; wait");
        List<String> words = Invocation.java("-Djava.io.tmpdir=" + temporary);
        words.addAll(List.of("fuzz", "--threads", "1", "--command", "sh slow.sh" + PLACEHOLDERS));
        Process fuzz = new ProcessBuilder(words).directory(folder.toFile()).start();
        while (!Files.exists(pids) && fuzz.isAlive()) {
            Thread.sleep(20);
        }
        fuzz.toHandle().destroy();
        assertThat(fuzz.waitFor()).isEqualTo(143);
        assertThat(fuzz.getErrorStream().readAllBytes()).isEmpty();
        // One that is dead but not yet reaped has no command.
        assertThat(Files.readString(pids).strip().split("\\s+", -1))
                .hasSize(4)
                .allMatch(pid -> ProcessHandle.of(Long.parseLong(pid))
                        .flatMap(process -> process.info().command())
                        .isEmpty());
        assertThat(temporary).isEmptyDirectory();
        assertThat(folder.resolve("hsr-findings")).doesNotExist();
    }

    @Test
    void theBareProgramNamesTheLocaleWhereThatHidesAFile() throws Exception {
        String made = "n=$(printf 'mat\\303\\251riau'); echo newmtl a > $n.mtl; export LC_ALL=C;"
                + " printf 'mtllib %s.mtl\\nv 0 0 0\\nf 1 1 1\\n' $n > a.obj; ";
        String cleared = "; status=$?; rm $n.mtl; exit $status";
        assertThat(inShell(made + "hsr convert a.obj -o b.obj" + cleared)
                        .exits(0)
                        .err())
                .contains("locale")
                .doesNotContain("missing");
        inShell(made + "hsr convert $n.obj -o b.obj" + cleared).isRefusedWith("locale");
    }

    /** Its layers alone would take over 300 MB. */
    @Test
    @Tag("slow")
    void aPictureOfManyClearLayersNeedsLittleMemory() throws Exception {
        inShell("hsr render stack:faces=40 --opacity 0.5 --samples 4x4 --size 400x300 -o a.png", "-Xmx64m")
                .exits(0);
    }
}
