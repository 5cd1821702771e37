package hsr.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hsr.model.Scene;
import hsr.model.Vector3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CopiesTest {
    @TempDir
    Path folder;

    @Test
    void copiesStandInRowsOnTheGroundAndDoNotTouch() throws IOException {
        Path file = Files.writeString(folder.resolve("one.obj"), "v 0 0 0\nv 8 0 0\nv 0 1 -16\nf 1 2 3\n");
        Scene scene = NamedScene.load("3x:" + file, share -> {}).scene();
        assertThat(IntStream.range(0, scene.faceCount()).mapToObj(face -> scene.position(scene.vertex(face, 0))))
                .containsExactly(Vector3.ZERO, new Vector3(9, 0, 0), new Vector3(0, 0, -18));
    }

    @Test
    void builtInScenesKeepTheirParametersAndTheLimitHolds() {
        assertThat(NamedScene.load("4x:soup:faces=10", share -> {}).scene().faceCount())
                .isEqualTo(40);
        assertThatThrownBy(() -> NamedScene.load("999999x:soup", share -> {}))
                .hasMessageStartingWith("999999x:soup: ")
                .hasMessageContaining("over the limit");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1000000x:piercing | 1,000,000 copies are over the limit of 999,999
            99999999999999999999x:a.obj | 99,999,999,999,999,999,999 copies are over the limit of 999,999
            0x:piercing | there must be at least 1 copy
            city:faces=100000000 | triangles are over the limit of 100,000,000
            voxels:faces=60000000 | triangles are over the limit of 100,000,000
            spheres:faces=100000000,count=800000 | 115,200,000 triangles are over the limit of 100,000,000
            """)
    void aCountThatIsTooLargeIsRefusedBeforeAnythingIsMade(String name, String cause) {
        assertThatThrownBy(() -> NamedScene.load(name, share -> {}))
                .hasMessageStartingWith(name + ": ")
                .hasMessageEndingWith(cause);
    }
}
