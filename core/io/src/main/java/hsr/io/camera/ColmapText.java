package hsr.io.camera;

import hsr.io.FileFaults;
import hsr.io.Numbers;
import hsr.io.read.Source;
import hsr.model.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads COLMAP's {@code cameras.txt} or {@code images.txt}. */
final class ColmapText implements ColmapReader.Part {
    private static final Pattern SPACE = Pattern.compile("\\h+");
    private static final int WORDS_OF_AN_IMAGE = 10;

    private final BufferedReader reader;
    private final Path file;
    private long lineNumber;
    private boolean mayBePoints;

    ColmapText(Source source) throws IOException {
        source.refuseUtf16();
        file = source.path();
        reader = new BufferedReader(new InputStreamReader(source.content(), StandardCharsets.UTF_8));
    }

    @Override
    public void readCameras(ColmapReader model) throws IOException {
        forEachLine(line -> {
            String[] words = SPACE.split(line, -1);
            if (words.length < 4) {
                throw new BadInputException("a camera needs CAMERA_ID MODEL WIDTH HEIGHT PARAMS[]");
            }
            model.addCamera(
                    place(),
                    idOf(words[0]),
                    words[1],
                    Calibration.sizeOf(Numbers.finite(words[2]), Numbers.finite(words[3])),
                    numbers(words, 4, words.length));
        });
    }

    @Override
    public void readImages(ColmapReader model) throws IOException {
        forEachLine(line -> {
            String[] words = SPACE.split(line, WORDS_OF_AN_IMAGE);
            if (mayBePoints && arePoints(words)) {
                mayBePoints = false;
                return;
            }
            if (words.length < WORDS_OF_AN_IMAGE) {
                throw new BadInputException("an image needs IMAGE_ID QW QX QY QZ TX TY TZ CAMERA_ID NAME");
            }
            idOf(words[0]);
            model.addImage(place(), numbers(words, 1, 8), idOf(words[8]), words[9]);
            mayBePoints = true;
        });
    }

    /** A line of points follows each image, but people who write the file by hand leave out the empty ones. */
    private static boolean arePoints(String[] words) {
        String rest = words[words.length - 1];
        return words.length < WORDS_OF_AN_IMAGE
                ? words.length % 3 == 0
                : SPACE.matcher(rest).find() && rest.chars().allMatch(c -> c <= '9' || c == 'e' || c == 'E');
    }

    private void forEachLine(Consumer<String> action) throws IOException {
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
            lineNumber++;
            String text = line.replace('\uFEFF', ' ').strip();
            try {
                if (!text.isEmpty() && !text.startsWith("#")) {
                    action.accept(text);
                }
            } catch (BadInputException e) {
                throw e.in("line " + lineNumber);
            }
        }
    }

    private String place() {
        return file.getFileName() + ": line " + lineNumber;
    }

    private static double[] numbers(String[] words, int from, int to) {
        return Arrays.stream(words, from, to)
                .mapToDouble(word -> Numbers.finiteOrNot(word, 0, word.length()))
                .toArray();
    }

    private static long idOf(String word) {
        if (!word.matches("\\d{1,10}")) {
            throw new BadInputException(FileFaults.quote(word) + " is not an id");
        }
        return Long.parseLong(word);
    }
}
