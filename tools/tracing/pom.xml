<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>hsr</groupId>
    <artifactId>hsr-tools</artifactId>
    <version>0.3.0-SNAPSHOT</version>
  </parent>

  <artifactId>hsr-tracing</artifactId>
  <description>Records an algorithm's steps as a page to step through, and makes lessons of such pages.</description>

  <properties>
    <module.name>hsr.tracing</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>hsr</groupId>
      <artifactId>hsr-all</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>hsr</groupId>
      <artifactId>hsr-checking</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>hsr</groupId>
      <artifactId>hsr-bsp</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>hsr</groupId>
      <artifactId>hsr-browser</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
