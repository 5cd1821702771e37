package hsr.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hsr.model.IdImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files in the npy folder were saved by NumPy and Pillow. Each holds the numbers from 0 to 15, row by row. */
class ArraysTest {
    private static final Path SAMPLES = Path.of("src/test/resources/npy");
    private static final double[] COUNTING =
            IntStream.range(0, 16).asDoubleStream().toArray();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "int32.npy",
                "uint8-flat.npy",
                "float16.npy",
                "float32-fortran.npy",
                "float64-big-endian.npy",
                "int64-batch-v2.npy",
                "int16-v3.npy",
                "one-compressed.npz",
                "several.npz",
                "several.npz/counting",
                "uint8.png",
                "uint16.png",
                "palette.png",
                "savetxt.txt",
                "printed.txt"
            })
    void matricesAreReadAsPeopleSaveThem(String name) {
        assertThat(Matrices.read(SAMPLES.resolve(name))).containsExactly(COUNTING);
    }

    @Test
    void idsAreWrittenAsNumPyWritesThem() throws IOException {
        IdImage image = new IdImage(4, 4);
        IntStream.range(0, 16).forEach(k -> image.set(k % 4, k / 4, k));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        NpyWriter.write(image, bytes);
        assertThat(SAMPLES.resolve("int32.npy")).hasBinaryContent(bytes.toByteArray());
    }

    @Test
    void damagedArraysAreRefused(@TempDir Path folder) throws IOException {
        byte[] whole = Files.readAllBytes(SAMPLES.resolve("int32.npy"));
        Path file = folder.resolve("m.npy");
        for (int length = 0; length < whole.length; length++) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> Matrices.read(file)).hasMessageStartingWith(file + ": ");
        }
        String text = new String(whole, StandardCharsets.ISO_8859_1);
        Files.writeString(file, text.replace("<i4", "|O8"), StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> Matrices.read(file)).hasMessageContaining("not an integer or a float");
        Files.writeString(file, text.replace("(4, 4)", "(3, 4)"), StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> Matrices.read(file)).hasMessageContaining("not (3, 4)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"one-compressed.npz", "uint16.png"})
    void truncatedArchivesAndPicturesAreRefused(String name, @TempDir Path folder) throws IOException {
        byte[] whole = Files.readAllBytes(SAMPLES.resolve(name));
        Path file = folder.resolve(name);
        assertThatThrownBy(() -> Matrices.read(file)).hasMessage(file + ": no such file");
        for (int length = 0; length < whole.length * 2 / 3; length += 7) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> Matrices.read(file)).hasMessageStartingWith(file + ": it is damaged");
        }
    }

    @Test
    void nothingIsGuessedAmongSeveralArraysOrChannels() {
        assertThatThrownBy(() -> ArrayFiles.read(SAMPLES.resolve("several.npz"), "ids"))
                .hasMessageContaining("no array 'ids', but 'zeros', 'matrix', 'counting'; name one");
        assertThatThrownBy(() -> ArrayFiles.read(SAMPLES.resolve("colours.png"), "ids"))
                .hasMessageContaining("3 channels");
    }

    @Test
    void formattedMatricesReadBackExactly() {
        double[] matrix = Arrays.stream(COUNTING)
                .map(k -> Math.scalb(-1 / (k + 3), 130 * (int) k - 1050))
                .toArray();
        assertThat(Matrices.parse(Matrices.format(matrix))).isEqualTo(matrix);
    }
}
