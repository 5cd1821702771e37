package hsr.io.camera;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import hsr.io.ArrayFiles;
import hsr.io.JsonField;
import hsr.io.read.Source;
import hsr.model.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.yaml.snakeyaml.LoaderOptions;

/** A camera file in JSON or YAML, as one tree. */
record CameraText(JsonField root, boolean isYaml) {
    /** OpenCV writes comments into JSON, and Python writes NaN. */
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
            .build();

    static CameraText ofJson(InputStream in) throws IOException {
        return new CameraText(JsonField.parse(JSON, in), false);
    }

    static CameraText parse(Source source) throws IOException {
        String head = source.head();
        if (head.contains("<opencv_storage>")) {
            throw new BadInputException(
                    "OpenCV's XML is not read; save the camera with a name that ends in .yml or .json");
        }
        if (!head.contains("%YAML") && !source.path().toString().matches("(?is).*\\.ya?ml(\\.gz)?")) {
            if (head.indexOf('{') < 0 || ArrayFiles.isArray(source.path())) {
                throw new BadInputException(
                        "it is not a camera in JSON or YAML, nor COLMAP's cameras or images (.txt or .bin)");
            }
            // OpenCV spells these as YAML does.
            return ofJson(
                    edited(source, text -> text.replaceAll("(?<=[:,\\[\\s])-?\\.(Nan|Inf)(?=\\s*[,\\]}])", "NaN")));
        }
        // OpenCV's first line is not valid YAML.
        InputStream yaml = edited(source, text -> text.replaceFirst("%YAML", "#"));
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        ObjectMapper mapper =
                new ObjectMapper(YAMLFactory.builder().loaderOptions(options).build());
        return new CameraText(JsonField.parse(mapper, yaml), true);
    }

    private static InputStream edited(Source source, UnaryOperator<String> edit) throws IOException {
        source.refuseUtf16();
        String text = new String(source.content().readAllBytes(), StandardCharsets.UTF_8);
        return new ByteArrayInputStream(edit.apply(text).getBytes(StandardCharsets.UTF_8));
    }

    /** All the numbers of a value, in order, however its lists are nested. OpenCV keeps a matrix's in its data. */
    static double[] numbersIn(JsonField field) {
        if (field.node().isObject()) {
            JsonNode data = field.get("data").node();
            if (data.isBinary() || data.isTextual()) {
                throw field.fault("its data is in base 64; save it without FILE_STORAGE_BASE64");
            }
            return numbersIn(field.get("data"));
        }
        return field.node().isArray()
                ? field.items().stream()
                        .map(CameraText::numbersIn)
                        .flatMapToDouble(Arrays::stream)
                        .toArray()
                : new double[] {field.number()};
    }
}
