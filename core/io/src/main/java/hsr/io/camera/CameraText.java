package hsr.io.camera;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.deser.std.JsonNodeDeserializer;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import hsr.io.ArrayFiles;
import hsr.io.FileFaults;
import hsr.io.JsonField;
import hsr.io.Numbers;
import hsr.io.read.Source;
import hsr.model.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.yaml.snakeyaml.LoaderOptions;

/**
 * A camera file in JSON, JSON Lines or YAML.
 *
 * @param parts objects that can each be read alone: the whole file, the items of a list, or its documents or lines
 */
record CameraText(List<JsonField> parts, boolean isYaml) {
    /** OpenCV writes comments into JSON, and Python writes NaN. */
    private static final ObjectMapper JSON = withEveryValue(JsonMapper.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_TRAILING_DECIMAL_POINT_FOR_NUMBERS)
            .build());

    static CameraText ofJson(InputStream in) throws IOException {
        return new CameraText(partsOf(JsonField.parseAll(JSON, in)), false);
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
        InputStream yaml = edited(source, text -> text.replace("%YAML", "#"));
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(Integer.MAX_VALUE);
        ObjectMapper mapper =
                new ObjectMapper(YAMLFactory.builder().loaderOptions(options).build());
        return new CameraText(partsOf(JsonField.parseAll(withEveryValue(mapper), yaml)), true);
    }

    private static InputStream edited(Source source, UnaryOperator<String> edit) throws IOException {
        source.refuseUtf16();
        String text = new String(source.content().readAllBytes(), StandardCharsets.UTF_8);
        return new ByteArrayInputStream(edit.apply(text).getBytes(StandardCharsets.UTF_8));
    }

    /** Jackson would keep only the last value of a key that stands twice. */
    private static ObjectMapper withEveryValue(ObjectMapper mapper) {
        return mapper.registerModule(new SimpleModule().addDeserializer(JsonNode.class, new JsonNodeDeserializer() {
            @Override
            protected void _handleDuplicateField(
                    JsonParser parser,
                    DeserializationContext context,
                    JsonNodeFactory nodes,
                    String key,
                    ObjectNode object,
                    JsonNode first,
                    JsonNode second) {
                try {
                    requireAgreement(key, first, second);
                } catch (BadInputException e) {
                    throw e.in("line " + parser.currentLocation().getLineNr());
                }
            }
        }));
    }

    /** People repeat a key for comments. */
    private static void requireAgreement(String key, JsonNode first, JsonNode second) {
        boolean areRemarks = Stream.of(first, second)
                .allMatch(value -> value.isTextual()
                        && Lookalikes.numbersIn(value).findAny().isEmpty()
                        && Lookalikes.of(key, value).isEmpty());
        if (!areRemarks && !first.equals(second)) {
            throw new BadInputException("the key " + FileFaults.quote(key) + " stands twice, with two values");
        }
    }

    /** Documents that each have a pose are cameras of their own. Others add up to one, as OpenCV appends them. */
    private static List<JsonField> partsOf(List<JsonField> all) {
        List<JsonField> documents = all.stream()
                .filter(document -> document.exists() && !document.node().equals(JsonNodeFactory.instance.textNode("")))
                .toList();
        List<JsonField> parts = documents.size() == 1
                ? documents.get(0).node().isArray() ? documents.get(0).items() : documents
                : IntStream.range(0, documents.size())
                        .mapToObj(k -> new JsonField(documents.get(k).node(), "[" + k + "]"))
                        .toList();
        parts.forEach(part -> part.require(
                part.node().isObject(), "a camera: an object with K, R and t, or one of another format's"));
        return documents.size() < 2 || parts.stream().allMatch(CameraText::hasPose) ? parts : List.of(merged(parts));
    }

    private static boolean hasPose(JsonField document) {
        return document.keys().stream()
                .anyMatch(key -> key.matches("frames|parameters|extrinsic")
                        || OpenCvPart.named(key).filter(OpenCvPart::turnsCamera).isPresent());
    }

    private static JsonField merged(List<JsonField> documents) {
        ObjectNode whole = JsonNodeFactory.instance.objectNode();
        for (JsonField document : documents) {
            for (String key : document.keys()) {
                JsonNode value = document.get(key).node();
                JsonNode earlier = whole.replace(key, value);
                if (earlier != null) {
                    requireAgreement(key, earlier, value);
                }
            }
        }
        return new JsonField(whole, "");
    }

    /** Every text in it, since any could be the name of a file. */
    List<String> texts() {
        return parts.stream().map(JsonField::node).flatMap(CameraText::textsIn).toList();
    }

    private static Stream<String> textsIn(JsonNode node) {
        return node.isTextual() ? Stream.of(node.asText()) : node.valueStream().flatMap(CameraText::textsIn);
    }

    /** A finite number, which may be in quotes. */
    static double numberIn(JsonField field) {
        return field.node().isTextual()
                ? field.placing(() -> Numbers.finite(field.text().strip()))
                : field.number();
    }

    /** All the numbers of a value, in order, however its lists are nested. OpenCV keeps a matrix's in its data. */
    static double[] numbersIn(JsonField field) {
        return leavesOf(field).mapToDouble(CameraText::numberIn).toArray();
    }

    /** The same for a pose, whose numbers are missing or not finite where tracking was lost. Those are NaN. */
    static double[] poseNumbersIn(JsonField field) {
        field.require(field.exists(), "part of a pose");
        return leavesOf(field)
                .mapToDouble(leaf -> leaf.node().isNumber()
                        ? leaf.node().doubleValue()
                        : leaf.node().asText().matches("(?i)null|[-+]?\\.?(nan|inf(inity)?)")
                                ? Double.NaN
                                : numberIn(leaf))
                .toArray();
    }

    private static Stream<JsonField> leavesOf(JsonField field) {
        if (field.node().isObject()) {
            JsonNode data = field.get("data").node();
            if (data.isBinary() || data.asText().startsWith("$base64$")) {
                throw field.fault("its data is in base 64; save it without FILE_STORAGE_BASE64");
            }
            field.require(!data.isMissingNode(), "a list of numbers");
            return leavesOf(field.get("data"));
        }
        return field.node().isArray() ? field.items().stream().flatMap(CameraText::leavesOf) : Stream.of(field);
    }
}
