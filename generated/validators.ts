// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
// ajv writes the guards as JavaScript.
// @ts-nocheck
import type * as types from "./types.js";
import { isAbsent as checkAbsent, isBase64 as checkBase64, isPlainJson as checkPlainJson, isPlainObject as checkPlainObject, isTimestamp as checkTimestamp } from "./formats.js";

// True means strictly valid. False may also mean free-form JSON too deep or unusual to vouch for quickly.
"use strict";
export const isAPIKeySecurityScheme: (data: unknown) => data is types.APIKeySecurityScheme = validate0;
const schema0 = {"quiet":{"type":"object","required":["location","name"],"properties":{"description":{"type":"string"},"location":{"type":"string"},"name":{"type":"string"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate0(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.location === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.name === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "description") || (key0 === "location")) || (key0 === "name"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.location !== undefined){
if(typeof data.location !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate0.errors = vErrors;
return errors === 0;
}

export const isAgentCapabilities: (data: unknown) => data is types.AgentCapabilities = validate1;
const schema1 = {"quiet":{"type":"object","properties":{"streaming":{"type":"boolean"},"pushNotifications":{"type":"boolean"},"extensions":{"type":"array","items":{"orStop":{"passes":"isAgentExtension"}}},"extendedAgentCard":{"type":"boolean"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "streaming") || (key0 === "pushNotifications")) || (key0 === "extensions")) || (key0 === "extendedAgentCard"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.streaming !== undefined){
if(typeof data.streaming !== "boolean"){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.pushNotifications !== undefined){
if(typeof data.pushNotifications !== "boolean"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.extensions !== undefined){
let data3 = data.extensions;
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(!isAgentExtension(data3[i0])){
return false;
}
}
}
else {
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.extendedAgentCard !== undefined){
if(typeof data.extendedAgentCard !== "boolean"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate1.errors = vErrors;
return errors === 0;
}

export const isAgentCard: (data: unknown) => data is types.AgentCard = validate2;
const schema2 = {"quiet":{"type":"object","required":["name","description","supportedInterfaces","version","capabilities","defaultInputModes","defaultOutputModes","skills"],"properties":{"name":{"type":"string"},"description":{"type":"string"},"supportedInterfaces":{"type":"array","items":{"orStop":{"passes":"isAgentInterface"}},"minItems":1},"provider":{"passes":"isAgentProvider"},"version":{"type":"string"},"documentationUrl":{"type":"string"},"capabilities":{"passes":"isAgentCapabilities"},"securitySchemes":{"type":"object","additionalProperties":{"orStop":{"passes":"isSecurityScheme"}},"passes":"checkPlainObject"},"securityRequirements":{"type":"array","items":{"orStop":{"passes":"isSecurityRequirement"}}},"defaultInputModes":{"type":"array","items":{"orStop":{"type":"string"}}},"defaultOutputModes":{"type":"array","items":{"orStop":{"type":"string"}}},"skills":{"type":"array","items":{"orStop":{"passes":"isAgentSkill"}}},"signatures":{"type":"array","items":{"orStop":{"passes":"isAgentCardSignature"}}},"iconUrl":{"type":"string"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};
const func0 = Object.prototype.hasOwnProperty;

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.name === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.description === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.supportedInterfaces === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.version === undefined){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.capabilities === undefined){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.defaultInputModes === undefined){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data.defaultOutputModes === undefined){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data.skills === undefined){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
for(const key0 in data){
if(!(func0.call(schema2.quiet.properties, key0))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.supportedInterfaces !== undefined){
let data3 = data.supportedInterfaces;
if(Array.isArray(data3)){
if(data3.length < 1){
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(!isAgentInterface(data3[i0])){
return false;
}
}
}
else {
const err11 = {};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.provider !== undefined){
if(!isAgentProvider(data.provider)){
return false;
}
}
if(data.version !== undefined){
if(typeof data.version !== "string"){
const err12 = {};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.documentationUrl !== undefined){
if(typeof data.documentationUrl !== "string"){
const err13 = {};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.capabilities !== undefined){
if(!isAgentCapabilities(data.capabilities)){
return false;
}
}
if(data.securitySchemes !== undefined){
let data9 = data.securitySchemes;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key1 in data9){
if(!isSecurityScheme(data9[key1])){
return false;
}
}
}
else {
const err14 = {};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(!checkPlainObject(data9)){
return false;
}
}
if(data.securityRequirements !== undefined){
let data11 = data.securityRequirements;
if(Array.isArray(data11)){
const len1 = data11.length;
for(let i1=0; i1<len1; i1++){
if(!isSecurityRequirement(data11[i1])){
return false;
}
}
}
else {
const err15 = {};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.defaultInputModes !== undefined){
let data13 = data.defaultInputModes;
if(Array.isArray(data13)){
const len2 = data13.length;
for(let i2=0; i2<len2; i2++){
if(typeof data13[i2] !== "string"){
validate2.errors = [{}];
return false;
}
}
}
else {
const err16 = {};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.defaultOutputModes !== undefined){
let data15 = data.defaultOutputModes;
if(Array.isArray(data15)){
const len3 = data15.length;
for(let i3=0; i3<len3; i3++){
if(typeof data15[i3] !== "string"){
validate2.errors = [{}];
return false;
}
}
}
else {
const err17 = {};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data.skills !== undefined){
let data17 = data.skills;
if(Array.isArray(data17)){
const len4 = data17.length;
for(let i4=0; i4<len4; i4++){
if(!isAgentSkill(data17[i4])){
return false;
}
}
}
else {
const err18 = {};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data.signatures !== undefined){
let data19 = data.signatures;
if(Array.isArray(data19)){
const len5 = data19.length;
for(let i5=0; i5<len5; i5++){
if(!isAgentCardSignature(data19[i5])){
return false;
}
}
}
else {
const err19 = {};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.iconUrl !== undefined){
if(typeof data.iconUrl !== "string"){
const err20 = {};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
}
else {
const err21 = {};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate2.errors = vErrors;
return errors === 0;
}

export const isAgentCardSignature: (data: unknown) => data is types.AgentCardSignature = validate3;
const schema3 = {"quiet":{"type":"object","required":["protected","signature"],"properties":{"protected":{"type":"string"},"signature":{"type":"string"},"header":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate3(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.protected === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.signature === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "protected") || (key0 === "signature")) || (key0 === "header"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.protected !== undefined){
if(typeof data.protected !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.signature !== undefined){
if(typeof data.signature !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.header !== undefined){
if(!isStruct(data.header)){
return false;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate3.errors = vErrors;
return errors === 0;
}

export const isAgentExtension: (data: unknown) => data is types.AgentExtension = validate4;
const schema4 = {"quiet":{"type":"object","properties":{"uri":{"type":"string"},"description":{"type":"string"},"required":{"type":"boolean"},"params":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate4(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "uri") || (key0 === "description")) || (key0 === "required")) || (key0 === "params"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.uri !== undefined){
if(typeof data.uri !== "string"){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.required !== undefined){
if(typeof data.required !== "boolean"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.params !== undefined){
if(!isStruct(data.params)){
return false;
}
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate4.errors = vErrors;
return errors === 0;
}

export const isAgentInterface: (data: unknown) => data is types.AgentInterface = validate5;
const schema5 = {"quiet":{"type":"object","required":["url","protocolBinding","protocolVersion"],"properties":{"url":{"type":"string"},"protocolBinding":{"type":"string"},"tenant":{"type":"string"},"protocolVersion":{"type":"string"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate5(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.url === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.protocolBinding === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.protocolVersion === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 in data){
if(!((((key0 === "url") || (key0 === "protocolBinding")) || (key0 === "tenant")) || (key0 === "protocolVersion"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.url !== undefined){
if(typeof data.url !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.protocolBinding !== undefined){
if(typeof data.protocolBinding !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.protocolVersion !== undefined){
if(typeof data.protocolVersion !== "string"){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate5.errors = vErrors;
return errors === 0;
}

export const isAgentProvider: (data: unknown) => data is types.AgentProvider = validate6;
const schema6 = {"quiet":{"type":"object","required":["url","organization"],"properties":{"url":{"type":"string"},"organization":{"type":"string"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate6(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.url === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.organization === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!((key0 === "url") || (key0 === "organization"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.url !== undefined){
if(typeof data.url !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.organization !== undefined){
if(typeof data.organization !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate6.errors = vErrors;
return errors === 0;
}

export const isAgentSkill: (data: unknown) => data is types.AgentSkill = validate7;
const schema7 = {"quiet":{"type":"object","required":["id","name","description","tags"],"properties":{"id":{"type":"string","minLength":1},"name":{"type":"string"},"description":{"type":"string"},"tags":{"type":"array","items":{"orStop":{"type":"string"}}},"examples":{"type":"array","items":{"orStop":{"type":"string"}}},"inputModes":{"type":"array","items":{"orStop":{"type":"string"}}},"outputModes":{"type":"array","items":{"orStop":{"type":"string"}}},"securityRequirements":{"type":"array","items":{"orStop":{"passes":"isSecurityRequirement"}}}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate7(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.name === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.description === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.tags === undefined){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key0 in data){
if(!((((((((key0 === "id") || (key0 === "name")) || (key0 === "description")) || (key0 === "tags")) || (key0 === "examples")) || (key0 === "inputModes")) || (key0 === "outputModes")) || (key0 === "securityRequirements"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.id !== undefined){
let data1 = data.id;
if(typeof data1 === "string"){
if(data1.length < 1){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.tags !== undefined){
let data4 = data.tags;
if(Array.isArray(data4)){
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
if(typeof data4[i0] !== "string"){
validate7.errors = [{}];
return false;
}
}
}
else {
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.examples !== undefined){
let data6 = data.examples;
if(Array.isArray(data6)){
const len1 = data6.length;
for(let i1=0; i1<len1; i1++){
if(typeof data6[i1] !== "string"){
validate7.errors = [{}];
return false;
}
}
}
else {
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.inputModes !== undefined){
let data8 = data.inputModes;
if(Array.isArray(data8)){
const len2 = data8.length;
for(let i2=0; i2<len2; i2++){
if(typeof data8[i2] !== "string"){
validate7.errors = [{}];
return false;
}
}
}
else {
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.outputModes !== undefined){
let data10 = data.outputModes;
if(Array.isArray(data10)){
const len3 = data10.length;
for(let i3=0; i3<len3; i3++){
if(typeof data10[i3] !== "string"){
validate7.errors = [{}];
return false;
}
}
}
else {
const err11 = {};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.securityRequirements !== undefined){
let data12 = data.securityRequirements;
if(Array.isArray(data12)){
const len4 = data12.length;
for(let i4=0; i4<len4; i4++){
if(!isSecurityRequirement(data12[i4])){
return false;
}
}
}
else {
const err12 = {};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
}
else {
const err13 = {};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate7.errors = vErrors;
return errors === 0;
}

export const isArtifact: (data: unknown) => data is types.Artifact = validate8;
const schema8 = {"quiet":{"type":"object","required":["artifactId","parts"],"properties":{"artifactId":{"type":"string","minLength":1},"name":{"type":"string"},"description":{"type":"string"},"parts":{"type":"array","items":{"orStop":{"passes":"isPart"}},"minItems":1},"metadata":{"passes":"isStruct"},"extensions":{"type":"array","items":{"orStop":{"type":"string"}}}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate8(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifactId === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.parts === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!((((((key0 === "artifactId") || (key0 === "name")) || (key0 === "description")) || (key0 === "parts")) || (key0 === "metadata")) || (key0 === "extensions"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.artifactId !== undefined){
let data1 = data.artifactId;
if(typeof data1 === "string"){
if(data1.length < 1){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.parts !== undefined){
let data4 = data.parts;
if(Array.isArray(data4)){
if(data4.length < 1){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
if(!isPart(data4[i0])){
return false;
}
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data.extensions !== undefined){
let data7 = data.extensions;
if(Array.isArray(data7)){
const len1 = data7.length;
for(let i1=0; i1<len1; i1++){
if(typeof data7[i1] !== "string"){
validate8.errors = [{}];
return false;
}
}
}
else {
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
else {
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate8.errors = vErrors;
return errors === 0;
}

export const isAuthenticationInfo: (data: unknown) => data is types.AuthenticationInfo = validate9;
const schema9 = {"quiet":{"type":"object","required":["scheme"],"properties":{"scheme":{"type":"string"},"credentials":{"type":"string"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate9(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.scheme === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((key0 === "scheme") || (key0 === "credentials"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.scheme !== undefined){
if(typeof data.scheme !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.credentials !== undefined){
if(typeof data.credentials !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate9.errors = vErrors;
return errors === 0;
}

export const isAuthorizationCodeOAuthFlow: (data: unknown) => data is types.AuthorizationCodeOAuthFlow = validate10;
const schema10 = {"quiet":{"type":"object","required":["authorizationUrl","tokenUrl","scopes"],"properties":{"authorizationUrl":{"type":"string"},"tokenUrl":{"type":"string"},"refreshUrl":{"type":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"type":"string"}},"passes":"checkPlainObject"},"pkceRequired":{"type":"boolean"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.authorizationUrl === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.tokenUrl === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.scopes === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 in data){
if(!(((((key0 === "authorizationUrl") || (key0 === "tokenUrl")) || (key0 === "refreshUrl")) || (key0 === "scopes")) || (key0 === "pkceRequired"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.authorizationUrl !== undefined){
if(typeof data.authorizationUrl !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.tokenUrl !== undefined){
if(typeof data.tokenUrl !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.scopes !== undefined){
let data4 = data.scopes;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key1 in data4){
if(typeof data4[key1] !== "string"){
validate10.errors = [{}];
return false;
}
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(!checkPlainObject(data4)){
return false;
}
}
if(data.pkceRequired !== undefined){
if(typeof data.pkceRequired !== "boolean"){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
else {
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate10.errors = vErrors;
return errors === 0;
}

export const isCancelTaskRequest: (data: unknown) => data is types.CancelTaskRequest = validate11;
const schema11 = {"quiet":{"type":"object","required":["id"],"properties":{"tenant":{"type":"string"},"id":{"type":"string","minLength":1},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "tenant") || (key0 === "id")) || (key0 === "metadata"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.id !== undefined){
let data2 = data.id;
if(typeof data2 === "string"){
if(data2.length < 1){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate11.errors = vErrors;
return errors === 0;
}

export const isClientCredentialsOAuthFlow: (data: unknown) => data is types.ClientCredentialsOAuthFlow = validate12;
const schema12 = {"quiet":{"type":"object","required":["tokenUrl","scopes"],"properties":{"tokenUrl":{"type":"string"},"refreshUrl":{"type":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"type":"string"}},"passes":"checkPlainObject"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.tokenUrl === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.scopes === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "tokenUrl") || (key0 === "refreshUrl")) || (key0 === "scopes"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.tokenUrl !== undefined){
if(typeof data.tokenUrl !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.scopes !== undefined){
let data3 = data.scopes;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(typeof data3[key1] !== "string"){
validate12.errors = [{}];
return false;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data3)){
return false;
}
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate12.errors = vErrors;
return errors === 0;
}

export const isDeleteTaskPushNotificationConfigRequest: (data: unknown) => data is types.DeleteTaskPushNotificationConfigRequest = validate13;
const schema13 = {"quiet":{"type":"object","required":["taskId","id"],"properties":{"tenant":{"type":"string"},"taskId":{"type":"string","minLength":1},"id":{"type":"string","minLength":1}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.taskId === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.id === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "tenant") || (key0 === "taskId")) || (key0 === "id"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.taskId !== undefined){
let data2 = data.taskId;
if(typeof data2 === "string"){
if(data2.length < 1){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.id !== undefined){
let data3 = data.id;
if(typeof data3 === "string"){
if(data3.length < 1){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate13.errors = vErrors;
return errors === 0;
}

export const isDeviceCodeOAuthFlow: (data: unknown) => data is types.DeviceCodeOAuthFlow = validate14;
const schema14 = {"quiet":{"type":"object","required":["deviceAuthorizationUrl","tokenUrl","scopes"],"properties":{"deviceAuthorizationUrl":{"type":"string"},"tokenUrl":{"type":"string"},"refreshUrl":{"type":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"type":"string"}},"passes":"checkPlainObject"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate14(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.deviceAuthorizationUrl === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.tokenUrl === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.scopes === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 in data){
if(!((((key0 === "deviceAuthorizationUrl") || (key0 === "tokenUrl")) || (key0 === "refreshUrl")) || (key0 === "scopes"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.deviceAuthorizationUrl !== undefined){
if(typeof data.deviceAuthorizationUrl !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.tokenUrl !== undefined){
if(typeof data.tokenUrl !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.scopes !== undefined){
let data4 = data.scopes;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key1 in data4){
if(typeof data4[key1] !== "string"){
validate14.errors = [{}];
return false;
}
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(!checkPlainObject(data4)){
return false;
}
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate14.errors = vErrors;
return errors === 0;
}

export const isGetExtendedAgentCardRequest: (data: unknown) => data is types.GetExtendedAgentCardRequest = validate15;
const schema15 = {"quiet":{"type":"object","properties":{"tenant":{"type":"string"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(key0 === "tenant")){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate15.errors = vErrors;
return errors === 0;
}

export const isGetTaskPushNotificationConfigRequest: (data: unknown) => data is types.GetTaskPushNotificationConfigRequest = validate16;
const schema16 = {"quiet":{"type":"object","required":["taskId","id"],"properties":{"tenant":{"type":"string"},"taskId":{"type":"string","minLength":1},"id":{"type":"string","minLength":1}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate16(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.taskId === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.id === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "tenant") || (key0 === "taskId")) || (key0 === "id"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.taskId !== undefined){
let data2 = data.taskId;
if(typeof data2 === "string"){
if(data2.length < 1){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.id !== undefined){
let data3 = data.id;
if(typeof data3 === "string"){
if(data3.length < 1){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate16.errors = vErrors;
return errors === 0;
}

export const isGetTaskRequest: (data: unknown) => data is types.GetTaskRequest = validate17;
const schema17 = {"quiet":{"type":"object","required":["id"],"properties":{"tenant":{"type":"string"},"id":{"type":"string","minLength":1},"historyLength":{"type":"integer","minimum":0,"maximum":2147483647}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate17(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "tenant") || (key0 === "id")) || (key0 === "historyLength"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.id !== undefined){
let data2 = data.id;
if(typeof data2 === "string"){
if(data2.length < 1){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.historyLength !== undefined){
let data3 = data.historyLength;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 2147483647 || isNaN(data3)){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data3 < 0 || isNaN(data3)){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate17.errors = vErrors;
return errors === 0;
}

export const isHTTPAuthSecurityScheme: (data: unknown) => data is types.HTTPAuthSecurityScheme = validate18;
const schema18 = {"quiet":{"type":"object","required":["scheme"],"properties":{"description":{"type":"string"},"scheme":{"type":"string"},"bearerFormat":{"type":"string"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate18(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.scheme === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "description") || (key0 === "scheme")) || (key0 === "bearerFormat"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.scheme !== undefined){
if(typeof data.scheme !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.bearerFormat !== undefined){
if(typeof data.bearerFormat !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate18.errors = vErrors;
return errors === 0;
}

export const isImplicitOAuthFlow: (data: unknown) => data is types.ImplicitOAuthFlow = validate19;
const schema19 = {"quiet":{"type":"object","properties":{"authorizationUrl":{"type":"string"},"refreshUrl":{"type":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"type":"string"}},"passes":"checkPlainObject"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate19(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((key0 === "authorizationUrl") || (key0 === "refreshUrl")) || (key0 === "scopes"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.authorizationUrl !== undefined){
if(typeof data.authorizationUrl !== "string"){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.scopes !== undefined){
let data3 = data.scopes;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(typeof data3[key1] !== "string"){
validate19.errors = [{}];
return false;
}
}
}
else {
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(!checkPlainObject(data3)){
return false;
}
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate19.errors = vErrors;
return errors === 0;
}

export const isListTaskPushNotificationConfigsRequest: (data: unknown) => data is types.ListTaskPushNotificationConfigsRequest = validate20;
const schema20 = {"quiet":{"type":"object","required":["taskId"],"properties":{"tenant":{"type":"string"},"taskId":{"type":"string","minLength":1},"pageSize":{"type":"integer","minimum":-2147483648,"maximum":2147483647},"pageToken":{"type":"string"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.taskId === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((((key0 === "tenant") || (key0 === "taskId")) || (key0 === "pageSize")) || (key0 === "pageToken"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.taskId !== undefined){
let data2 = data.taskId;
if(typeof data2 === "string"){
if(data2.length < 1){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.pageSize !== undefined){
let data3 = data.pageSize;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 2147483647 || isNaN(data3)){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data3 < -2147483648 || isNaN(data3)){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
if(data.pageToken !== undefined){
if(typeof data.pageToken !== "string"){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
}
else {
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate20.errors = vErrors;
return errors === 0;
}

export const isListTaskPushNotificationConfigsResponse: (data: unknown) => data is types.ListTaskPushNotificationConfigsResponse = validate21;
const schema21 = {"quiet":{"type":"object","properties":{"configs":{"type":"array","items":{"orStop":{"passes":"isTaskPushNotificationConfig"}}},"nextPageToken":{"type":"string"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((key0 === "configs") || (key0 === "nextPageToken"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.configs !== undefined){
let data1 = data.configs;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!isTaskPushNotificationConfig(data1[i0])){
return false;
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.nextPageToken !== undefined){
if(typeof data.nextPageToken !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
else {
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate21.errors = vErrors;
return errors === 0;
}

export const isListTasksRequest: (data: unknown) => data is types.ListTasksRequest = validate22;
const schema22 = {"quiet":{"type":"object","properties":{"tenant":{"type":"string"},"contextId":{"type":"string"},"status":{"passes":"isTaskState"},"pageSize":{"type":"integer","minimum":1,"maximum":100},"pageToken":{"type":"string"},"historyLength":{"type":"integer","minimum":0,"maximum":2147483647},"statusTimestampAfter":{"passes":"isTimestamp"},"includeArtifacts":{"type":"boolean"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((((((key0 === "tenant") || (key0 === "contextId")) || (key0 === "status")) || (key0 === "pageSize")) || (key0 === "pageToken")) || (key0 === "historyLength")) || (key0 === "statusTimestampAfter")) || (key0 === "includeArtifacts"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.status !== undefined){
if(!isTaskState(data.status)){
return false;
}
}
if(data.pageSize !== undefined){
let data4 = data.pageSize;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 100 || isNaN(data4)){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data4 < 1 || isNaN(data4)){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
if(data.pageToken !== undefined){
if(typeof data.pageToken !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.historyLength !== undefined){
let data6 = data.historyLength;
if(!(((typeof data6 == "number") && (!(data6 % 1) && !isNaN(data6))) && (isFinite(data6)))){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if((typeof data6 == "number") && (isFinite(data6))){
if(data6 > 2147483647 || isNaN(data6)){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data6 < 0 || isNaN(data6)){
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
if(data.statusTimestampAfter !== undefined){
if(!isTimestamp(data.statusTimestampAfter)){
return false;
}
}
if(data.includeArtifacts !== undefined){
if(typeof data.includeArtifacts !== "boolean"){
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate22.errors = vErrors;
return errors === 0;
}

export const isListTasksResponse: (data: unknown) => data is types.ListTasksResponse = validate23;
const schema23 = {"quiet":{"type":"object","required":["tasks","nextPageToken","pageSize","totalSize"],"properties":{"tasks":{"type":"array","items":{"orStop":{"passes":"isTask"}}},"nextPageToken":{"type":"string"},"pageSize":{"type":"integer","minimum":-2147483648,"maximum":2147483647},"totalSize":{"type":"integer","minimum":-2147483648,"maximum":2147483647}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.tasks === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.nextPageToken === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.pageSize === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.totalSize === undefined){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key0 in data){
if(!((((key0 === "tasks") || (key0 === "nextPageToken")) || (key0 === "pageSize")) || (key0 === "totalSize"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.tasks !== undefined){
let data1 = data.tasks;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!isTask(data1[i0])){
return false;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.nextPageToken !== undefined){
if(typeof data.nextPageToken !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.pageSize !== undefined){
let data4 = data.pageSize;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 2147483647 || isNaN(data4)){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data4 < -2147483648 || isNaN(data4)){
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
if(data.totalSize !== undefined){
let data5 = data.totalSize;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 2147483647 || isNaN(data5)){
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data5 < -2147483648 || isNaN(data5)){
const err11 = {};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
}
else {
const err12 = {};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate23.errors = vErrors;
return errors === 0;
}

export const isMessage: (data: unknown) => data is types.Message = validate24;
const schema24 = {"quiet":{"type":"object","required":["messageId","role","parts"],"properties":{"messageId":{"type":"string","minLength":1},"contextId":{"type":"string"},"taskId":{"type":"string"},"role":{"passes":"isRole"},"parts":{"type":"array","items":{"orStop":{"passes":"isPart"}},"minItems":1},"metadata":{"passes":"isStruct"},"extensions":{"type":"array","items":{"orStop":{"type":"string"}}},"referenceTaskIds":{"type":"array","items":{"orStop":{"type":"string"}}}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.messageId === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.role === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.parts === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 in data){
if(!((((((((key0 === "messageId") || (key0 === "contextId")) || (key0 === "taskId")) || (key0 === "role")) || (key0 === "parts")) || (key0 === "metadata")) || (key0 === "extensions")) || (key0 === "referenceTaskIds"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.messageId !== undefined){
let data1 = data.messageId;
if(typeof data1 === "string"){
if(data1.length < 1){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.taskId !== undefined){
if(typeof data.taskId !== "string"){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.role !== undefined){
if(!isRole(data.role)){
return false;
}
}
if(data.parts !== undefined){
let data5 = data.parts;
if(Array.isArray(data5)){
if(data5.length < 1){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
if(!isPart(data5[i0])){
return false;
}
}
}
else {
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data.extensions !== undefined){
let data8 = data.extensions;
if(Array.isArray(data8)){
const len1 = data8.length;
for(let i1=0; i1<len1; i1++){
if(typeof data8[i1] !== "string"){
validate24.errors = [{}];
return false;
}
}
}
else {
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.referenceTaskIds !== undefined){
let data10 = data.referenceTaskIds;
if(Array.isArray(data10)){
const len2 = data10.length;
for(let i2=0; i2<len2; i2++){
if(typeof data10[i2] !== "string"){
validate24.errors = [{}];
return false;
}
}
}
else {
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate24.errors = vErrors;
return errors === 0;
}

export const isMutualTlsSecurityScheme: (data: unknown) => data is types.MutualTlsSecurityScheme = validate25;
const schema25 = {"quiet":{"type":"object","properties":{"description":{"type":"string"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(key0 === "description")){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate25.errors = vErrors;
return errors === 0;
}

export const isOAuth2SecurityScheme: (data: unknown) => data is types.OAuth2SecurityScheme = validate26;
const schema26 = {"quiet":{"type":"object","required":["flows"],"properties":{"description":{"type":"string"},"flows":{"passes":"isOAuthFlows"},"oauth2MetadataUrl":{"type":"string"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.flows === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "description") || (key0 === "flows")) || (key0 === "oauth2MetadataUrl"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.flows !== undefined){
if(!isOAuthFlows(data.flows)){
return false;
}
}
if(data.oauth2MetadataUrl !== undefined){
if(typeof data.oauth2MetadataUrl !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate26.errors = vErrors;
return errors === 0;
}

export const isOAuthFlows: (data: unknown) => data is types.OAuthFlows = validate27;
const schema27 = {"quiet":{"type":"object","properties":{"authorizationCode":{"passes":"isAuthorizationCodeOAuthFlow"},"clientCredentials":{"passes":"isClientCredentialsOAuthFlow"},"implicit":{"passes":"isImplicitOAuthFlow"},"password":{"passes":"isPasswordOAuthFlow"},"deviceCode":{"passes":"isDeviceCodeOAuthFlow"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[{"fields":["authorizationCode","clientCredentials","implicit","password","deviceCode"],"isRequired":true}],"passes":"checkPlainObject"}};

function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((((key0 === "authorizationCode") || (key0 === "clientCredentials")) || (key0 === "implicit")) || (key0 === "password")) || (key0 === "deviceCode"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.authorizationCode !== undefined){
if(!isAuthorizationCodeOAuthFlow(data.authorizationCode)){
return false;
}
}
if(data.clientCredentials !== undefined){
if(!isClientCredentialsOAuthFlow(data.clientCredentials)){
return false;
}
}
if(data.implicit !== undefined){
if(!isImplicitOAuthFlow(data.implicit)){
return false;
}
}
if(data.password !== undefined){
if(!isPasswordOAuthFlow(data.password)){
return false;
}
}
if(data.deviceCode !== undefined){
if(!isDeviceCodeOAuthFlow(data.deviceCode)){
return false;
}
}
if((data["authorizationCode"] === undefined ? 0 : 1) + (data["clientCredentials"] === undefined ? 0 : 1) + (data["implicit"] === undefined ? 0 : 1) + (data["password"] === undefined ? 0 : 1) + (data["deviceCode"] === undefined ? 0 : 1) !== 1){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate27.errors = vErrors;
return errors === 0;
}

export const isOpenIdConnectSecurityScheme: (data: unknown) => data is types.OpenIdConnectSecurityScheme = validate28;
const schema28 = {"quiet":{"type":"object","required":["openIdConnectUrl"],"properties":{"description":{"type":"string"},"openIdConnectUrl":{"type":"string"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.openIdConnectUrl === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((key0 === "description") || (key0 === "openIdConnectUrl"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.openIdConnectUrl !== undefined){
if(typeof data.openIdConnectUrl !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate28.errors = vErrors;
return errors === 0;
}

export const isPart: (data: unknown) => data is types.Part = validate29;
const schema29 = {"quiet":{"type":"object","properties":{"text":{"type":"string"},"raw":{"type":"string","textPasses":"checkBase64"},"url":{"type":"string"},"data":{"passes":"isValue"},"metadata":{"passes":"isStruct"},"filename":{"type":"string"},"mediaType":{"type":"string"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[{"fields":["text","raw","url","data"],"isRequired":true}],"passes":"checkPlainObject"}};

function validate29(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((((((key0 === "text") || (key0 === "raw")) || (key0 === "url")) || (key0 === "data")) || (key0 === "metadata")) || (key0 === "filename")) || (key0 === "mediaType"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.text !== undefined){
if(typeof data.text !== "string"){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.raw !== undefined){
let data2 = data.raw;
if(typeof data2 === "string"){
if(!checkBase64(data2)){
return false;
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.url !== undefined){
if(typeof data.url !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.data !== undefined){
if(!isValue(data.data)){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data.filename !== undefined){
if(typeof data.filename !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.mediaType !== undefined){
if(typeof data.mediaType !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if((data["text"] === undefined ? 0 : 1) + (data["raw"] === undefined ? 0 : 1) + (data["url"] === undefined ? 0 : 1) + (data["data"] === undefined ? 0 : 1) !== 1){
return false;
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate29.errors = vErrors;
return errors === 0;
}

export const isPasswordOAuthFlow: (data: unknown) => data is types.PasswordOAuthFlow = validate30;
const schema30 = {"quiet":{"type":"object","properties":{"tokenUrl":{"type":"string"},"refreshUrl":{"type":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"type":"string"}},"passes":"checkPlainObject"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate30(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((key0 === "tokenUrl") || (key0 === "refreshUrl")) || (key0 === "scopes"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.tokenUrl !== undefined){
if(typeof data.tokenUrl !== "string"){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.scopes !== undefined){
let data3 = data.scopes;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(typeof data3[key1] !== "string"){
validate30.errors = [{}];
return false;
}
}
}
else {
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(!checkPlainObject(data3)){
return false;
}
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate30.errors = vErrors;
return errors === 0;
}

export const isRole: (data: unknown) => data is types.Role = validate31;
const schema31 = {"quiet":{"enum":["ROLE_UNSPECIFIED","ROLE_USER","ROLE_AGENT"]}};

function validate31(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((data === "ROLE_UNSPECIFIED") || (data === "ROLE_USER")) || (data === "ROLE_AGENT"))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate31.errors = vErrors;
return errors === 0;
}

export const isSecurityRequirement: (data: unknown) => data is types.SecurityRequirement = validate32;
const schema32 = {"quiet":{"type":"object","properties":{"schemes":{"type":"object","additionalProperties":{"orStop":{"passes":"isStringList"}},"passes":"checkPlainObject"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate32(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(key0 === "schemes")){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.schemes !== undefined){
let data1 = data.schemes;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
for(const key1 in data1){
if(!isStringList(data1[key1])){
return false;
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data1)){
return false;
}
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate32.errors = vErrors;
return errors === 0;
}

export const isSecurityScheme: (data: unknown) => data is types.SecurityScheme = validate33;
const schema33 = {"quiet":{"type":"object","properties":{"apiKeySecurityScheme":{"passes":"isAPIKeySecurityScheme"},"httpAuthSecurityScheme":{"passes":"isHTTPAuthSecurityScheme"},"oauth2SecurityScheme":{"passes":"isOAuth2SecurityScheme"},"openIdConnectSecurityScheme":{"passes":"isOpenIdConnectSecurityScheme"},"mtlsSecurityScheme":{"passes":"isMutualTlsSecurityScheme"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[{"fields":["apiKeySecurityScheme","httpAuthSecurityScheme","oauth2SecurityScheme","openIdConnectSecurityScheme","mtlsSecurityScheme"],"isRequired":true}],"passes":"checkPlainObject"}};

function validate33(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(((((key0 === "apiKeySecurityScheme") || (key0 === "httpAuthSecurityScheme")) || (key0 === "oauth2SecurityScheme")) || (key0 === "openIdConnectSecurityScheme")) || (key0 === "mtlsSecurityScheme"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.apiKeySecurityScheme !== undefined){
if(!isAPIKeySecurityScheme(data.apiKeySecurityScheme)){
return false;
}
}
if(data.httpAuthSecurityScheme !== undefined){
if(!isHTTPAuthSecurityScheme(data.httpAuthSecurityScheme)){
return false;
}
}
if(data.oauth2SecurityScheme !== undefined){
if(!isOAuth2SecurityScheme(data.oauth2SecurityScheme)){
return false;
}
}
if(data.openIdConnectSecurityScheme !== undefined){
if(!isOpenIdConnectSecurityScheme(data.openIdConnectSecurityScheme)){
return false;
}
}
if(data.mtlsSecurityScheme !== undefined){
if(!isMutualTlsSecurityScheme(data.mtlsSecurityScheme)){
return false;
}
}
if((data["apiKeySecurityScheme"] === undefined ? 0 : 1) + (data["httpAuthSecurityScheme"] === undefined ? 0 : 1) + (data["oauth2SecurityScheme"] === undefined ? 0 : 1) + (data["openIdConnectSecurityScheme"] === undefined ? 0 : 1) + (data["mtlsSecurityScheme"] === undefined ? 0 : 1) !== 1){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate33.errors = vErrors;
return errors === 0;
}

export const isSendMessageConfiguration: (data: unknown) => data is types.SendMessageConfiguration = validate34;
const schema34 = {"quiet":{"type":"object","properties":{"acceptedOutputModes":{"type":"array","items":{"orStop":{"type":"string"}}},"taskPushNotificationConfig":{"passes":"isTaskPushNotificationConfig"},"historyLength":{"type":"integer","minimum":0,"maximum":2147483647},"returnImmediately":{"type":"boolean"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate34(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "acceptedOutputModes") || (key0 === "taskPushNotificationConfig")) || (key0 === "historyLength")) || (key0 === "returnImmediately"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.acceptedOutputModes !== undefined){
let data1 = data.acceptedOutputModes;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(typeof data1[i0] !== "string"){
validate34.errors = [{}];
return false;
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.taskPushNotificationConfig !== undefined){
if(!isTaskPushNotificationConfig(data.taskPushNotificationConfig)){
return false;
}
}
if(data.historyLength !== undefined){
let data4 = data.historyLength;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 2147483647 || isNaN(data4)){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data4 < 0 || isNaN(data4)){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
if(data.returnImmediately !== undefined){
if(typeof data.returnImmediately !== "boolean"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate34.errors = vErrors;
return errors === 0;
}

export const isSendMessageRequest: (data: unknown) => data is types.SendMessageRequest = validate35;
const schema35 = {"quiet":{"type":"object","required":["message"],"properties":{"tenant":{"type":"string"},"message":{"passes":"isMessage"},"configuration":{"passes":"isSendMessageConfiguration"},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate35(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.message === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((((key0 === "tenant") || (key0 === "message")) || (key0 === "configuration")) || (key0 === "metadata"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.message !== undefined){
if(!isMessage(data.message)){
return false;
}
}
if(data.configuration !== undefined){
if(!isSendMessageConfiguration(data.configuration)){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate35.errors = vErrors;
return errors === 0;
}

export const isSendMessageResponse: (data: unknown) => data is types.SendMessageResponse = validate36;
const schema36 = {"quiet":{"type":"object","properties":{"task":{"passes":"isTask"},"message":{"passes":"isMessage"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[{"fields":["task","message"],"isRequired":true}],"passes":"checkPlainObject"}};

function validate36(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((key0 === "task") || (key0 === "message"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.task !== undefined){
if(!isTask(data.task)){
return false;
}
}
if(data.message !== undefined){
if(!isMessage(data.message)){
return false;
}
}
if((data["task"] === undefined ? 0 : 1) + (data["message"] === undefined ? 0 : 1) !== 1){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate36.errors = vErrors;
return errors === 0;
}

export const isStreamResponse: (data: unknown) => data is types.StreamResponse = validate37;
const schema37 = {"quiet":{"type":"object","properties":{"task":{"passes":"isTask"},"message":{"passes":"isMessage"},"statusUpdate":{"passes":"isTaskStatusUpdateEvent"},"artifactUpdate":{"passes":"isTaskArtifactUpdateEvent"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[{"fields":["task","message","statusUpdate","artifactUpdate"],"isRequired":true}],"passes":"checkPlainObject"}};

function validate37(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "task") || (key0 === "message")) || (key0 === "statusUpdate")) || (key0 === "artifactUpdate"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.task !== undefined){
if(!isTask(data.task)){
return false;
}
}
if(data.message !== undefined){
if(!isMessage(data.message)){
return false;
}
}
if(data.statusUpdate !== undefined){
if(!isTaskStatusUpdateEvent(data.statusUpdate)){
return false;
}
}
if(data.artifactUpdate !== undefined){
if(!isTaskArtifactUpdateEvent(data.artifactUpdate)){
return false;
}
}
if((data["task"] === undefined ? 0 : 1) + (data["message"] === undefined ? 0 : 1) + (data["statusUpdate"] === undefined ? 0 : 1) + (data["artifactUpdate"] === undefined ? 0 : 1) !== 1){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate37.errors = vErrors;
return errors === 0;
}

export const isStringList: (data: unknown) => data is types.StringList = validate38;
const schema38 = {"quiet":{"type":"object","properties":{"list":{"type":"array","items":{"orStop":{"type":"string"}}}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate38(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(key0 === "list")){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.list !== undefined){
let data1 = data.list;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(typeof data1[i0] !== "string"){
validate38.errors = [{}];
return false;
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate38.errors = vErrors;
return errors === 0;
}

export const isStruct: (data: unknown) => data is types.Struct = validate39;
const schema39 = {"quiet":{"type":"object","passes":"checkPlainJson"}};

function validate39(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(data && typeof data == "object" && !Array.isArray(data))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainJson(data)){
return false;
}
validate39.errors = vErrors;
return errors === 0;
}

export const isSubscribeToTaskRequest: (data: unknown) => data is types.SubscribeToTaskRequest = validate40;
const schema40 = {"quiet":{"type":"object","required":["id"],"properties":{"tenant":{"type":"string"},"id":{"type":"string","minLength":1}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate40(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((key0 === "tenant") || (key0 === "id"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.id !== undefined){
let data2 = data.id;
if(typeof data2 === "string"){
if(data2.length < 1){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate40.errors = vErrors;
return errors === 0;
}

export const isTask: (data: unknown) => data is types.Task = validate41;
const schema41 = {"quiet":{"type":"object","required":["id","status"],"properties":{"id":{"type":"string","minLength":1},"contextId":{"type":"string"},"status":{"passes":"isTaskStatus"},"artifacts":{"type":"array","items":{"orStop":{"passes":"isArtifact"}}},"history":{"type":"array","items":{"orStop":{"passes":"isMessage"}}},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate41(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.status === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!((((((key0 === "id") || (key0 === "contextId")) || (key0 === "status")) || (key0 === "artifacts")) || (key0 === "history")) || (key0 === "metadata"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.id !== undefined){
let data1 = data.id;
if(typeof data1 === "string"){
if(data1.length < 1){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.status !== undefined){
if(!isTaskStatus(data.status)){
return false;
}
}
if(data.artifacts !== undefined){
let data4 = data.artifacts;
if(Array.isArray(data4)){
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
if(!isArtifact(data4[i0])){
return false;
}
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.history !== undefined){
let data6 = data.history;
if(Array.isArray(data6)){
const len1 = data6.length;
for(let i1=0; i1<len1; i1++){
if(!isMessage(data6[i1])){
return false;
}
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate41.errors = vErrors;
return errors === 0;
}

export const isTaskArtifactUpdateEvent: (data: unknown) => data is types.TaskArtifactUpdateEvent = validate42;
const schema42 = {"quiet":{"type":"object","required":["taskId","contextId","artifact"],"properties":{"taskId":{"type":"string","minLength":1},"contextId":{"type":"string"},"artifact":{"passes":"isArtifact"},"append":{"type":"boolean"},"lastChunk":{"type":"boolean"},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate42(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.taskId === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.contextId === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.artifact === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 in data){
if(!((((((key0 === "taskId") || (key0 === "contextId")) || (key0 === "artifact")) || (key0 === "append")) || (key0 === "lastChunk")) || (key0 === "metadata"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.taskId !== undefined){
let data1 = data.taskId;
if(typeof data1 === "string"){
if(data1.length < 1){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.artifact !== undefined){
if(!isArtifact(data.artifact)){
return false;
}
}
if(data.append !== undefined){
if(typeof data.append !== "boolean"){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.lastChunk !== undefined){
if(typeof data.lastChunk !== "boolean"){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate42.errors = vErrors;
return errors === 0;
}

export const isTaskPushNotificationConfig: (data: unknown) => data is types.TaskPushNotificationConfig = validate43;
const schema43 = {"quiet":{"type":"object","required":["url"],"properties":{"tenant":{"type":"string"},"id":{"type":"string"},"taskId":{"type":"string"},"url":{"type":"string"},"token":{"type":"string"},"authentication":{"passes":"isAuthenticationInfo"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate43(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.url === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((((((key0 === "tenant") || (key0 === "id")) || (key0 === "taskId")) || (key0 === "url")) || (key0 === "token")) || (key0 === "authentication"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.taskId !== undefined){
if(typeof data.taskId !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.url !== undefined){
if(typeof data.url !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.token !== undefined){
if(typeof data.token !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.authentication !== undefined){
if(!isAuthenticationInfo(data.authentication)){
return false;
}
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate43.errors = vErrors;
return errors === 0;
}

export const isTaskState: (data: unknown) => data is types.TaskState = validate44;
const schema44 = {"quiet":{"enum":["TASK_STATE_UNSPECIFIED","TASK_STATE_SUBMITTED","TASK_STATE_WORKING","TASK_STATE_COMPLETED","TASK_STATE_FAILED","TASK_STATE_CANCELED","TASK_STATE_INPUT_REQUIRED","TASK_STATE_REJECTED","TASK_STATE_AUTH_REQUIRED"]}};

function validate44(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((((((((data === "TASK_STATE_UNSPECIFIED") || (data === "TASK_STATE_SUBMITTED")) || (data === "TASK_STATE_WORKING")) || (data === "TASK_STATE_COMPLETED")) || (data === "TASK_STATE_FAILED")) || (data === "TASK_STATE_CANCELED")) || (data === "TASK_STATE_INPUT_REQUIRED")) || (data === "TASK_STATE_REJECTED")) || (data === "TASK_STATE_AUTH_REQUIRED"))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate44.errors = vErrors;
return errors === 0;
}

export const isTaskStatus: (data: unknown) => data is types.TaskStatus = validate45;
const schema45 = {"quiet":{"type":"object","required":["state"],"properties":{"state":{"passes":"isTaskState"},"message":{"passes":"isMessage"},"timestamp":{"passes":"isTimestamp"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate45(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.state === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "state") || (key0 === "message")) || (key0 === "timestamp"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.state !== undefined){
if(!isTaskState(data.state)){
return false;
}
}
if(data.message !== undefined){
if(!isMessage(data.message)){
return false;
}
}
if(data.timestamp !== undefined){
if(!isTimestamp(data.timestamp)){
return false;
}
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate45.errors = vErrors;
return errors === 0;
}

export const isTaskStatusUpdateEvent: (data: unknown) => data is types.TaskStatusUpdateEvent = validate46;
const schema46 = {"quiet":{"type":"object","required":["taskId","contextId","status"],"properties":{"taskId":{"type":"string","minLength":1},"contextId":{"type":"string"},"status":{"passes":"isTaskStatus"},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkAbsent"},"oneofs":[],"passes":"checkPlainObject"}};

function validate46(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.taskId === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.contextId === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.status === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 in data){
if(!((((key0 === "taskId") || (key0 === "contextId")) || (key0 === "status")) || (key0 === "metadata"))){
if(!checkAbsent(data[key0])){
return false;
}
}
}
if(data.taskId !== undefined){
let data1 = data.taskId;
if(typeof data1 === "string"){
if(data1.length < 1){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.status !== undefined){
if(!isTaskStatus(data.status)){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate46.errors = vErrors;
return errors === 0;
}

export const isTimestamp: (data: unknown) => data is types.Timestamp = validate47;
const schema47 = {"quiet":{"type":"string","textPasses":"checkTimestamp"}};

function validate47(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(typeof data === "string"){
if(!checkTimestamp(data)){
return false;
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate47.errors = vErrors;
return errors === 0;
}

export const isValue: (data: unknown) => data is types.Value = validate48;
const schema48 = {"quiet":{"passes":"checkPlainJson"}};

function validate48(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!checkPlainJson(data)){
return false;
}
validate48.errors = vErrors;
return errors === 0;
}

