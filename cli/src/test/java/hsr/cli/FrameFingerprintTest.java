package hsr.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hsr.io.ArrayFiles;
import hsr.io.Fingerprint;
import hsr.io.StoredArray;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FrameFingerprintTest {
    @TempDir
    Path folder;

    private String fingerprintOfFirst(String shape, double... values) throws IOException {
        Path file = folder.resolve("batch.npy");
        CameraFiles.save(file, shape, values);
        try (StoredArray batch = ArrayFiles.open(file, "ids")) {
            return Fingerprint.of(batch.item(0));
        }
    }

    @Test
    void aFramesFingerprintIsOfThatFrameAlone() throws IOException {
        assertThat(fingerprintOfFirst("2, 1, 2", 1, 2, 3, 4))
                .isEqualTo(fingerprintOfFirst("3, 1, 2", 1, 2, 5, 6, 7, 8))
                .isNotEqualTo(fingerprintOfFirst("2, 1, 2", 1, 0, 3, 4))
                .isNotEqualTo(fingerprintOfFirst("2, 2, 1", 1, 2, 3, 4));
    }
}
