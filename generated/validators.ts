// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
// ajv writes the guards as JavaScript.
// @ts-nocheck
import type * as types from "./types.js";
import { isAbsent as checkAbsent, isBase64 as checkBase64, isPlainJson as checkPlainJson, isPlainObject as checkPlainObject, isTimestamp as checkTimestamp } from "./formats.js";

// True means strictly valid. False may also mean free-form JSON too deep or unusual to vouch for quickly.
"use strict";
const schema0 = {"quiet":{"type":"object","properties":{"description":{"typeOf":"string"},"location":{"typeOf":"string"},"name":{"typeOf":"string"}},"othersPass":"checkAbsent","oneofs":[{"fields":["location"],"isRequired":true},{"fields":["name"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isAPIKeySecurityScheme(data: unknown): data is types.APIKeySecurityScheme {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "description" && key0 !== "location" && key0 !== "name" && !checkAbsent(data[key0])){
return false;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data.location !== undefined){
if(typeof data.location !== "string"){
return false;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
return false;
}
}
if(data["location"] === undefined){
return false;
}
if(data["name"] === undefined){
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
return errors === 0;
}

const schema1 = {"quiet":{"type":"object","properties":{"streaming":{"typeOf":"boolean"},"pushNotifications":{"typeOf":"boolean"},"extensions":{"typeOf":"array","items":{"orStop":{"passes":"isAgentExtension"}}},"extendedAgentCard":{"typeOf":"boolean"}},"othersPass":"checkAbsent","oneofs":[],"passes":"checkPlainObject"}};

export function isAgentCapabilities(data: unknown): data is types.AgentCapabilities {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "streaming" && key0 !== "pushNotifications" && key0 !== "extensions" && key0 !== "extendedAgentCard" && !checkAbsent(data[key0])){
return false;
}
}
if(data.streaming !== undefined){
if(typeof data.streaming !== "boolean"){
return false;
}
}
if(data.pushNotifications !== undefined){
if(typeof data.pushNotifications !== "boolean"){
return false;
}
}
if(data.extensions !== undefined){
let data2 = data.extensions;
if(!Array.isArray(data2)){
return false;
}
if(Array.isArray(data2)){
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
if(!isAgentExtension(data2[i0])){
return false;
}
}
}
}
if(data.extendedAgentCard !== undefined){
if(typeof data.extendedAgentCard !== "boolean"){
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
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema2 = {"quiet":{"type":"object","properties":{"name":{"typeOf":"string"},"description":{"typeOf":"string"},"supportedInterfaces":{"typeOf":"array","items":{"orStop":{"passes":"isAgentInterface"}},"nonEmpty":1},"provider":{"passes":"isAgentProvider"},"version":{"typeOf":"string"},"documentationUrl":{"typeOf":"string"},"capabilities":{"passes":"isAgentCapabilities"},"securitySchemes":{"type":"object","additionalProperties":{"orStop":{"passes":"isSecurityScheme"}},"passes":"checkPlainObject"},"securityRequirements":{"typeOf":"array","items":{"orStop":{"passes":"isSecurityRequirement"}}},"defaultInputModes":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"defaultOutputModes":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"skills":{"typeOf":"array","items":{"orStop":{"passes":"isAgentSkill"}}},"signatures":{"typeOf":"array","items":{"orStop":{"passes":"isAgentCardSignature"}}},"iconUrl":{"typeOf":"string"}},"othersPass":"checkAbsent","oneofs":[{"fields":["name"],"isRequired":true},{"fields":["description"],"isRequired":true},{"fields":["supportedInterfaces"],"isRequired":true},{"fields":["version"],"isRequired":true},{"fields":["capabilities"],"isRequired":true},{"fields":["defaultInputModes"],"isRequired":true},{"fields":["defaultOutputModes"],"isRequired":true},{"fields":["skills"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isAgentCard(data: unknown): data is types.AgentCard {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "name" && key0 !== "description" && key0 !== "supportedInterfaces" && key0 !== "provider" && key0 !== "version" && key0 !== "documentationUrl" && key0 !== "capabilities" && key0 !== "securitySchemes" && key0 !== "securityRequirements" && key0 !== "defaultInputModes" && key0 !== "defaultOutputModes" && key0 !== "skills" && key0 !== "signatures" && key0 !== "iconUrl" && !checkAbsent(data[key0])){
return false;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
return false;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data.supportedInterfaces !== undefined){
let data2 = data.supportedInterfaces;
if(!Array.isArray(data2) || data2.length === 0){
return false;
}
if(Array.isArray(data2)){
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
if(!isAgentInterface(data2[i0])){
return false;
}
}
}
}
if(data.provider !== undefined){
if(!isAgentProvider(data.provider)){
return false;
}
}
if(data.version !== undefined){
if(typeof data.version !== "string"){
return false;
}
}
if(data.documentationUrl !== undefined){
if(typeof data.documentationUrl !== "string"){
return false;
}
}
if(data.capabilities !== undefined){
if(!isAgentCapabilities(data.capabilities)){
return false;
}
}
if(data.securitySchemes !== undefined){
let data8 = data.securitySchemes;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
for(const key1 in data8){
if(!isSecurityScheme(data8[key1])){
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
if(!checkPlainObject(data8)){
return false;
}
}
if(data.securityRequirements !== undefined){
let data10 = data.securityRequirements;
if(!Array.isArray(data10)){
return false;
}
if(Array.isArray(data10)){
const len1 = data10.length;
for(let i1=0; i1<len1; i1++){
if(!isSecurityRequirement(data10[i1])){
return false;
}
}
}
}
if(data.defaultInputModes !== undefined){
let data12 = data.defaultInputModes;
if(!Array.isArray(data12)){
return false;
}
if(Array.isArray(data12)){
const len2 = data12.length;
for(let i2=0; i2<len2; i2++){
if(typeof data12[i2] !== "string"){
return false;
}
}
}
}
if(data.defaultOutputModes !== undefined){
let data14 = data.defaultOutputModes;
if(!Array.isArray(data14)){
return false;
}
if(Array.isArray(data14)){
const len3 = data14.length;
for(let i3=0; i3<len3; i3++){
if(typeof data14[i3] !== "string"){
return false;
}
}
}
}
if(data.skills !== undefined){
let data16 = data.skills;
if(!Array.isArray(data16)){
return false;
}
if(Array.isArray(data16)){
const len4 = data16.length;
for(let i4=0; i4<len4; i4++){
if(!isAgentSkill(data16[i4])){
return false;
}
}
}
}
if(data.signatures !== undefined){
let data18 = data.signatures;
if(!Array.isArray(data18)){
return false;
}
if(Array.isArray(data18)){
const len5 = data18.length;
for(let i5=0; i5<len5; i5++){
if(!isAgentCardSignature(data18[i5])){
return false;
}
}
}
}
if(data.iconUrl !== undefined){
if(typeof data.iconUrl !== "string"){
return false;
}
}
if(data["name"] === undefined){
return false;
}
if(data["description"] === undefined){
return false;
}
if(data["supportedInterfaces"] === undefined){
return false;
}
if(data["version"] === undefined){
return false;
}
if(data["capabilities"] === undefined){
return false;
}
if(data["defaultInputModes"] === undefined){
return false;
}
if(data["defaultOutputModes"] === undefined){
return false;
}
if(data["skills"] === undefined){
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
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema3 = {"quiet":{"type":"object","properties":{"protected":{"typeOf":"string"},"signature":{"typeOf":"string"},"header":{"passes":"isStruct"}},"othersPass":"checkAbsent","oneofs":[{"fields":["protected"],"isRequired":true},{"fields":["signature"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isAgentCardSignature(data: unknown): data is types.AgentCardSignature {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "protected" && key0 !== "signature" && key0 !== "header" && !checkAbsent(data[key0])){
return false;
}
}
if(data.protected !== undefined){
if(typeof data.protected !== "string"){
return false;
}
}
if(data.signature !== undefined){
if(typeof data.signature !== "string"){
return false;
}
}
if(data.header !== undefined){
if(!isStruct(data.header)){
return false;
}
}
if(data["protected"] === undefined){
return false;
}
if(data["signature"] === undefined){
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
return errors === 0;
}

const schema4 = {"quiet":{"type":"object","properties":{"uri":{"typeOf":"string"},"description":{"typeOf":"string"},"required":{"typeOf":"boolean"},"params":{"passes":"isStruct"}},"othersPass":"checkAbsent","oneofs":[],"passes":"checkPlainObject"}};

export function isAgentExtension(data: unknown): data is types.AgentExtension {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "uri" && key0 !== "description" && key0 !== "required" && key0 !== "params" && !checkAbsent(data[key0])){
return false;
}
}
if(data.uri !== undefined){
if(typeof data.uri !== "string"){
return false;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data.required !== undefined){
if(typeof data.required !== "boolean"){
return false;
}
}
if(data.params !== undefined){
if(!isStruct(data.params)){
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
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema5 = {"quiet":{"type":"object","properties":{"url":{"typeOf":"string"},"protocolBinding":{"typeOf":"string"},"tenant":{"typeOf":"string"},"protocolVersion":{"typeOf":"string"}},"othersPass":"checkAbsent","oneofs":[{"fields":["url"],"isRequired":true},{"fields":["protocolBinding"],"isRequired":true},{"fields":["protocolVersion"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isAgentInterface(data: unknown): data is types.AgentInterface {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "url" && key0 !== "protocolBinding" && key0 !== "tenant" && key0 !== "protocolVersion" && !checkAbsent(data[key0])){
return false;
}
}
if(data.url !== undefined){
if(typeof data.url !== "string"){
return false;
}
}
if(data.protocolBinding !== undefined){
if(typeof data.protocolBinding !== "string"){
return false;
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
return false;
}
}
if(data.protocolVersion !== undefined){
if(typeof data.protocolVersion !== "string"){
return false;
}
}
if(data["url"] === undefined){
return false;
}
if(data["protocolBinding"] === undefined){
return false;
}
if(data["protocolVersion"] === undefined){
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
return errors === 0;
}

const schema6 = {"quiet":{"type":"object","properties":{"url":{"typeOf":"string"},"organization":{"typeOf":"string"}},"othersPass":"checkAbsent","oneofs":[{"fields":["url"],"isRequired":true},{"fields":["organization"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isAgentProvider(data: unknown): data is types.AgentProvider {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "url" && key0 !== "organization" && !checkAbsent(data[key0])){
return false;
}
}
if(data.url !== undefined){
if(typeof data.url !== "string"){
return false;
}
}
if(data.organization !== undefined){
if(typeof data.organization !== "string"){
return false;
}
}
if(data["url"] === undefined){
return false;
}
if(data["organization"] === undefined){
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
return errors === 0;
}

const schema7 = {"quiet":{"type":"object","properties":{"id":{"typeOf":"string","nonEmpty":1},"name":{"typeOf":"string"},"description":{"typeOf":"string"},"tags":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"examples":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"inputModes":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"outputModes":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"securityRequirements":{"typeOf":"array","items":{"orStop":{"passes":"isSecurityRequirement"}}}},"othersPass":"checkAbsent","oneofs":[{"fields":["id"],"isRequired":true},{"fields":["name"],"isRequired":true},{"fields":["description"],"isRequired":true},{"fields":["tags"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isAgentSkill(data: unknown): data is types.AgentSkill {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "id" && key0 !== "name" && key0 !== "description" && key0 !== "tags" && key0 !== "examples" && key0 !== "inputModes" && key0 !== "outputModes" && key0 !== "securityRequirements" && !checkAbsent(data[key0])){
return false;
}
}
if(data.id !== undefined){
let data0 = data.id;
if(typeof data0 !== "string" || data0.length === 0){
return false;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
return false;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data.tags !== undefined){
let data3 = data.tags;
if(!Array.isArray(data3)){
return false;
}
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(typeof data3[i0] !== "string"){
return false;
}
}
}
}
if(data.examples !== undefined){
let data5 = data.examples;
if(!Array.isArray(data5)){
return false;
}
if(Array.isArray(data5)){
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
if(typeof data5[i1] !== "string"){
return false;
}
}
}
}
if(data.inputModes !== undefined){
let data7 = data.inputModes;
if(!Array.isArray(data7)){
return false;
}
if(Array.isArray(data7)){
const len2 = data7.length;
for(let i2=0; i2<len2; i2++){
if(typeof data7[i2] !== "string"){
return false;
}
}
}
}
if(data.outputModes !== undefined){
let data9 = data.outputModes;
if(!Array.isArray(data9)){
return false;
}
if(Array.isArray(data9)){
const len3 = data9.length;
for(let i3=0; i3<len3; i3++){
if(typeof data9[i3] !== "string"){
return false;
}
}
}
}
if(data.securityRequirements !== undefined){
let data11 = data.securityRequirements;
if(!Array.isArray(data11)){
return false;
}
if(Array.isArray(data11)){
const len4 = data11.length;
for(let i4=0; i4<len4; i4++){
if(!isSecurityRequirement(data11[i4])){
return false;
}
}
}
}
if(data["id"] === undefined){
return false;
}
if(data["name"] === undefined){
return false;
}
if(data["description"] === undefined){
return false;
}
if(data["tags"] === undefined){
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
return errors === 0;
}

const schema8 = {"quiet":{"type":"object","properties":{"artifactId":{"typeOf":"string","nonEmpty":1},"name":{"typeOf":"string"},"description":{"typeOf":"string"},"parts":{"typeOf":"array","items":{"orStop":{"passes":"isPart"}},"nonEmpty":1},"metadata":{"passes":"isStruct"},"extensions":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}}},"othersPass":"checkAbsent","oneofs":[{"fields":["artifactId"],"isRequired":true},{"fields":["parts"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isArtifact(data: unknown): data is types.Artifact {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "artifactId" && key0 !== "name" && key0 !== "description" && key0 !== "parts" && key0 !== "metadata" && key0 !== "extensions" && !checkAbsent(data[key0])){
return false;
}
}
if(data.artifactId !== undefined){
let data0 = data.artifactId;
if(typeof data0 !== "string" || data0.length === 0){
return false;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
return false;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data.parts !== undefined){
let data3 = data.parts;
if(!Array.isArray(data3) || data3.length === 0){
return false;
}
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(!isPart(data3[i0])){
return false;
}
}
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data.extensions !== undefined){
let data6 = data.extensions;
if(!Array.isArray(data6)){
return false;
}
if(Array.isArray(data6)){
const len1 = data6.length;
for(let i1=0; i1<len1; i1++){
if(typeof data6[i1] !== "string"){
return false;
}
}
}
}
if(data["artifactId"] === undefined){
return false;
}
if(data["parts"] === undefined){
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
return errors === 0;
}

const schema9 = {"quiet":{"type":"object","properties":{"scheme":{"typeOf":"string"},"credentials":{"typeOf":"string"}},"othersPass":"checkAbsent","oneofs":[{"fields":["scheme"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isAuthenticationInfo(data: unknown): data is types.AuthenticationInfo {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "scheme" && key0 !== "credentials" && !checkAbsent(data[key0])){
return false;
}
}
if(data.scheme !== undefined){
if(typeof data.scheme !== "string"){
return false;
}
}
if(data.credentials !== undefined){
if(typeof data.credentials !== "string"){
return false;
}
}
if(data["scheme"] === undefined){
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
return errors === 0;
}

const schema10 = {"quiet":{"type":"object","properties":{"authorizationUrl":{"typeOf":"string"},"tokenUrl":{"typeOf":"string"},"refreshUrl":{"typeOf":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"typeOf":"string"}},"passes":"checkPlainObject"},"pkceRequired":{"typeOf":"boolean"}},"othersPass":"checkAbsent","oneofs":[{"fields":["authorizationUrl"],"isRequired":true},{"fields":["tokenUrl"],"isRequired":true},{"fields":["scopes"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isAuthorizationCodeOAuthFlow(data: unknown): data is types.AuthorizationCodeOAuthFlow {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "authorizationUrl" && key0 !== "tokenUrl" && key0 !== "refreshUrl" && key0 !== "scopes" && key0 !== "pkceRequired" && !checkAbsent(data[key0])){
return false;
}
}
if(data.authorizationUrl !== undefined){
if(typeof data.authorizationUrl !== "string"){
return false;
}
}
if(data.tokenUrl !== undefined){
if(typeof data.tokenUrl !== "string"){
return false;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
return false;
}
}
if(data.scopes !== undefined){
let data3 = data.scopes;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(typeof data3[key1] !== "string"){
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
if(!checkPlainObject(data3)){
return false;
}
}
if(data.pkceRequired !== undefined){
if(typeof data.pkceRequired !== "boolean"){
return false;
}
}
if(data["authorizationUrl"] === undefined){
return false;
}
if(data["tokenUrl"] === undefined){
return false;
}
if(data["scopes"] === undefined){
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
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema11 = {"quiet":{"type":"object","properties":{"tenant":{"typeOf":"string"},"id":{"typeOf":"string","nonEmpty":1},"metadata":{"passes":"isStruct"}},"othersPass":"checkAbsent","oneofs":[{"fields":["id"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isCancelTaskRequest(data: unknown): data is types.CancelTaskRequest {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "tenant" && key0 !== "id" && key0 !== "metadata" && !checkAbsent(data[key0])){
return false;
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
return false;
}
}
if(data.id !== undefined){
let data1 = data.id;
if(typeof data1 !== "string" || data1.length === 0){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["id"] === undefined){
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
return errors === 0;
}

const schema12 = {"quiet":{"type":"object","properties":{"tokenUrl":{"typeOf":"string"},"refreshUrl":{"typeOf":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"typeOf":"string"}},"passes":"checkPlainObject"}},"othersPass":"checkAbsent","oneofs":[{"fields":["tokenUrl"],"isRequired":true},{"fields":["scopes"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isClientCredentialsOAuthFlow(data: unknown): data is types.ClientCredentialsOAuthFlow {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "tokenUrl" && key0 !== "refreshUrl" && key0 !== "scopes" && !checkAbsent(data[key0])){
return false;
}
}
if(data.tokenUrl !== undefined){
if(typeof data.tokenUrl !== "string"){
return false;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
return false;
}
}
if(data.scopes !== undefined){
let data2 = data.scopes;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key1 in data2){
if(typeof data2[key1] !== "string"){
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
if(!checkPlainObject(data2)){
return false;
}
}
if(data["tokenUrl"] === undefined){
return false;
}
if(data["scopes"] === undefined){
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
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema13 = {"quiet":{"type":"object","properties":{"tenant":{"typeOf":"string"},"taskId":{"typeOf":"string","nonEmpty":1},"id":{"typeOf":"string","nonEmpty":1}},"othersPass":"checkAbsent","oneofs":[{"fields":["taskId"],"isRequired":true},{"fields":["id"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isDeleteTaskPushNotificationConfigRequest(data: unknown): data is types.DeleteTaskPushNotificationConfigRequest {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "tenant" && key0 !== "taskId" && key0 !== "id" && !checkAbsent(data[key0])){
return false;
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
return false;
}
}
if(data.taskId !== undefined){
let data1 = data.taskId;
if(typeof data1 !== "string" || data1.length === 0){
return false;
}
}
if(data.id !== undefined){
let data2 = data.id;
if(typeof data2 !== "string" || data2.length === 0){
return false;
}
}
if(data["taskId"] === undefined){
return false;
}
if(data["id"] === undefined){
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
return errors === 0;
}

const schema14 = {"quiet":{"type":"object","properties":{"deviceAuthorizationUrl":{"typeOf":"string"},"tokenUrl":{"typeOf":"string"},"refreshUrl":{"typeOf":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"typeOf":"string"}},"passes":"checkPlainObject"}},"othersPass":"checkAbsent","oneofs":[{"fields":["deviceAuthorizationUrl"],"isRequired":true},{"fields":["tokenUrl"],"isRequired":true},{"fields":["scopes"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isDeviceCodeOAuthFlow(data: unknown): data is types.DeviceCodeOAuthFlow {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "deviceAuthorizationUrl" && key0 !== "tokenUrl" && key0 !== "refreshUrl" && key0 !== "scopes" && !checkAbsent(data[key0])){
return false;
}
}
if(data.deviceAuthorizationUrl !== undefined){
if(typeof data.deviceAuthorizationUrl !== "string"){
return false;
}
}
if(data.tokenUrl !== undefined){
if(typeof data.tokenUrl !== "string"){
return false;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
return false;
}
}
if(data.scopes !== undefined){
let data3 = data.scopes;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(typeof data3[key1] !== "string"){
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
if(!checkPlainObject(data3)){
return false;
}
}
if(data["deviceAuthorizationUrl"] === undefined){
return false;
}
if(data["tokenUrl"] === undefined){
return false;
}
if(data["scopes"] === undefined){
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
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema15 = {"quiet":{"type":"object","properties":{"tenant":{"typeOf":"string"}},"othersPass":"checkAbsent","oneofs":[],"passes":"checkPlainObject"}};

export function isGetExtendedAgentCardRequest(data: unknown): data is types.GetExtendedAgentCardRequest {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "tenant" && !checkAbsent(data[key0])){
return false;
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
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
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema16 = {"quiet":{"type":"object","properties":{"tenant":{"typeOf":"string"},"taskId":{"typeOf":"string","nonEmpty":1},"id":{"typeOf":"string","nonEmpty":1}},"othersPass":"checkAbsent","oneofs":[{"fields":["taskId"],"isRequired":true},{"fields":["id"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isGetTaskPushNotificationConfigRequest(data: unknown): data is types.GetTaskPushNotificationConfigRequest {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "tenant" && key0 !== "taskId" && key0 !== "id" && !checkAbsent(data[key0])){
return false;
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
return false;
}
}
if(data.taskId !== undefined){
let data1 = data.taskId;
if(typeof data1 !== "string" || data1.length === 0){
return false;
}
}
if(data.id !== undefined){
let data2 = data.id;
if(typeof data2 !== "string" || data2.length === 0){
return false;
}
}
if(data["taskId"] === undefined){
return false;
}
if(data["id"] === undefined){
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
return errors === 0;
}

const schema17 = {"quiet":{"type":"object","properties":{"tenant":{"typeOf":"string"},"id":{"typeOf":"string","nonEmpty":1},"historyLength":{"type":"integer","minimum":0,"maximum":2147483647}},"othersPass":"checkAbsent","oneofs":[{"fields":["id"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isGetTaskRequest(data: unknown): data is types.GetTaskRequest {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "tenant" && key0 !== "id" && key0 !== "historyLength" && !checkAbsent(data[key0])){
return false;
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
return false;
}
}
if(data.id !== undefined){
let data1 = data.id;
if(typeof data1 !== "string" || data1.length === 0){
return false;
}
}
if(data.historyLength !== undefined){
let data2 = data.historyLength;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 2147483647 || isNaN(data2)){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data2 < 0 || isNaN(data2)){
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
if(data["id"] === undefined){
return false;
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
return errors === 0;
}

const schema18 = {"quiet":{"type":"object","properties":{"description":{"typeOf":"string"},"scheme":{"typeOf":"string"},"bearerFormat":{"typeOf":"string"}},"othersPass":"checkAbsent","oneofs":[{"fields":["scheme"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isHTTPAuthSecurityScheme(data: unknown): data is types.HTTPAuthSecurityScheme {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "description" && key0 !== "scheme" && key0 !== "bearerFormat" && !checkAbsent(data[key0])){
return false;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data.scheme !== undefined){
if(typeof data.scheme !== "string"){
return false;
}
}
if(data.bearerFormat !== undefined){
if(typeof data.bearerFormat !== "string"){
return false;
}
}
if(data["scheme"] === undefined){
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
return errors === 0;
}

const schema19 = {"quiet":{"type":"object","properties":{"authorizationUrl":{"typeOf":"string"},"refreshUrl":{"typeOf":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"typeOf":"string"}},"passes":"checkPlainObject"}},"othersPass":"checkAbsent","oneofs":[],"passes":"checkPlainObject"}};

export function isImplicitOAuthFlow(data: unknown): data is types.ImplicitOAuthFlow {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "authorizationUrl" && key0 !== "refreshUrl" && key0 !== "scopes" && !checkAbsent(data[key0])){
return false;
}
}
if(data.authorizationUrl !== undefined){
if(typeof data.authorizationUrl !== "string"){
return false;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
return false;
}
}
if(data.scopes !== undefined){
let data2 = data.scopes;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key1 in data2){
if(typeof data2[key1] !== "string"){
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
if(!checkPlainObject(data2)){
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
return errors === 0;
}

const schema20 = {"quiet":{"type":"object","properties":{"tenant":{"typeOf":"string"},"taskId":{"typeOf":"string","nonEmpty":1},"pageSize":{"type":"integer","minimum":-2147483648,"maximum":2147483647},"pageToken":{"typeOf":"string"}},"othersPass":"checkAbsent","oneofs":[{"fields":["taskId"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isListTaskPushNotificationConfigsRequest(data: unknown): data is types.ListTaskPushNotificationConfigsRequest {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "tenant" && key0 !== "taskId" && key0 !== "pageSize" && key0 !== "pageToken" && !checkAbsent(data[key0])){
return false;
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
return false;
}
}
if(data.taskId !== undefined){
let data1 = data.taskId;
if(typeof data1 !== "string" || data1.length === 0){
return false;
}
}
if(data.pageSize !== undefined){
let data2 = data.pageSize;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 2147483647 || isNaN(data2)){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data2 < -2147483648 || isNaN(data2)){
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
if(data.pageToken !== undefined){
if(typeof data.pageToken !== "string"){
return false;
}
}
if(data["taskId"] === undefined){
return false;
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
return errors === 0;
}

const schema21 = {"quiet":{"type":"object","properties":{"configs":{"typeOf":"array","items":{"orStop":{"passes":"isTaskPushNotificationConfig"}}},"nextPageToken":{"typeOf":"string"}},"othersPass":"checkAbsent","oneofs":[],"passes":"checkPlainObject"}};

export function isListTaskPushNotificationConfigsResponse(data: unknown): data is types.ListTaskPushNotificationConfigsResponse {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "configs" && key0 !== "nextPageToken" && !checkAbsent(data[key0])){
return false;
}
}
if(data.configs !== undefined){
let data0 = data.configs;
if(!Array.isArray(data0)){
return false;
}
if(Array.isArray(data0)){
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
if(!isTaskPushNotificationConfig(data0[i0])){
return false;
}
}
}
}
if(data.nextPageToken !== undefined){
if(typeof data.nextPageToken !== "string"){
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
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema22 = {"quiet":{"type":"object","properties":{"tenant":{"typeOf":"string"},"contextId":{"typeOf":"string"},"status":{"passes":"isTaskState"},"pageSize":{"type":"integer","minimum":1,"maximum":100},"pageToken":{"typeOf":"string"},"historyLength":{"type":"integer","minimum":0,"maximum":2147483647},"statusTimestampAfter":{"passes":"isTimestamp"},"includeArtifacts":{"typeOf":"boolean"}},"othersPass":"checkAbsent","oneofs":[],"passes":"checkPlainObject"}};

export function isListTasksRequest(data: unknown): data is types.ListTasksRequest {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "tenant" && key0 !== "contextId" && key0 !== "status" && key0 !== "pageSize" && key0 !== "pageToken" && key0 !== "historyLength" && key0 !== "statusTimestampAfter" && key0 !== "includeArtifacts" && !checkAbsent(data[key0])){
return false;
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
return false;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
return false;
}
}
if(data.status !== undefined){
if(!isTaskState(data.status)){
return false;
}
}
if(data.pageSize !== undefined){
let data3 = data.pageSize;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 100 || isNaN(data3)){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data3 < 1 || isNaN(data3)){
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
if(data.pageToken !== undefined){
if(typeof data.pageToken !== "string"){
return false;
}
}
if(data.historyLength !== undefined){
let data5 = data.historyLength;
if(!(((typeof data5 == "number") && (!(data5 % 1) && !isNaN(data5))) && (isFinite(data5)))){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 > 2147483647 || isNaN(data5)){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data5 < 0 || isNaN(data5)){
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
}
if(data.statusTimestampAfter !== undefined){
if(!isTimestamp(data.statusTimestampAfter)){
return false;
}
}
if(data.includeArtifacts !== undefined){
if(typeof data.includeArtifacts !== "boolean"){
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
return errors === 0;
}

const schema23 = {"quiet":{"type":"object","properties":{"tasks":{"typeOf":"array","items":{"orStop":{"passes":"isTask"}}},"nextPageToken":{"typeOf":"string"},"pageSize":{"type":"integer","minimum":-2147483648,"maximum":2147483647},"totalSize":{"type":"integer","minimum":-2147483648,"maximum":2147483647}},"othersPass":"checkAbsent","oneofs":[{"fields":["tasks"],"isRequired":true},{"fields":["nextPageToken"],"isRequired":true},{"fields":["pageSize"],"isRequired":true},{"fields":["totalSize"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isListTasksResponse(data: unknown): data is types.ListTasksResponse {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "tasks" && key0 !== "nextPageToken" && key0 !== "pageSize" && key0 !== "totalSize" && !checkAbsent(data[key0])){
return false;
}
}
if(data.tasks !== undefined){
let data0 = data.tasks;
if(!Array.isArray(data0)){
return false;
}
if(Array.isArray(data0)){
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
if(!isTask(data0[i0])){
return false;
}
}
}
}
if(data.nextPageToken !== undefined){
if(typeof data.nextPageToken !== "string"){
return false;
}
}
if(data.pageSize !== undefined){
let data3 = data.pageSize;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 2147483647 || isNaN(data3)){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data3 < -2147483648 || isNaN(data3)){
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
if(data.totalSize !== undefined){
let data4 = data.totalSize;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 2147483647 || isNaN(data4)){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data4 < -2147483648 || isNaN(data4)){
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
}
if(data["tasks"] === undefined){
return false;
}
if(data["nextPageToken"] === undefined){
return false;
}
if(data["pageSize"] === undefined){
return false;
}
if(data["totalSize"] === undefined){
return false;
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
return errors === 0;
}

const schema24 = {"quiet":{"type":"object","properties":{"messageId":{"typeOf":"string","nonEmpty":1},"contextId":{"typeOf":"string"},"taskId":{"typeOf":"string"},"role":{"passes":"isRole"},"parts":{"typeOf":"array","items":{"orStop":{"passes":"isPart"}},"nonEmpty":1},"metadata":{"passes":"isStruct"},"extensions":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"referenceTaskIds":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}}},"othersPass":"checkAbsent","oneofs":[{"fields":["messageId"],"isRequired":true},{"fields":["role"],"isRequired":true},{"fields":["parts"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isMessage(data: unknown): data is types.Message {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "messageId" && key0 !== "contextId" && key0 !== "taskId" && key0 !== "role" && key0 !== "parts" && key0 !== "metadata" && key0 !== "extensions" && key0 !== "referenceTaskIds" && !checkAbsent(data[key0])){
return false;
}
}
if(data.messageId !== undefined){
let data0 = data.messageId;
if(typeof data0 !== "string" || data0.length === 0){
return false;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
return false;
}
}
if(data.taskId !== undefined){
if(typeof data.taskId !== "string"){
return false;
}
}
if(data.role !== undefined){
if(!isRole(data.role)){
return false;
}
}
if(data.parts !== undefined){
let data4 = data.parts;
if(!Array.isArray(data4) || data4.length === 0){
return false;
}
if(Array.isArray(data4)){
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
if(!isPart(data4[i0])){
return false;
}
}
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data.extensions !== undefined){
let data7 = data.extensions;
if(!Array.isArray(data7)){
return false;
}
if(Array.isArray(data7)){
const len1 = data7.length;
for(let i1=0; i1<len1; i1++){
if(typeof data7[i1] !== "string"){
return false;
}
}
}
}
if(data.referenceTaskIds !== undefined){
let data9 = data.referenceTaskIds;
if(!Array.isArray(data9)){
return false;
}
if(Array.isArray(data9)){
const len2 = data9.length;
for(let i2=0; i2<len2; i2++){
if(typeof data9[i2] !== "string"){
return false;
}
}
}
}
if(data["messageId"] === undefined){
return false;
}
if(data["role"] === undefined){
return false;
}
if(data["parts"] === undefined){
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
return errors === 0;
}

const schema25 = {"quiet":{"type":"object","properties":{"description":{"typeOf":"string"}},"othersPass":"checkAbsent","oneofs":[],"passes":"checkPlainObject"}};

export function isMutualTlsSecurityScheme(data: unknown): data is types.MutualTlsSecurityScheme {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "description" && !checkAbsent(data[key0])){
return false;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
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
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema26 = {"quiet":{"type":"object","properties":{"description":{"typeOf":"string"},"flows":{"passes":"isOAuthFlows"},"oauth2MetadataUrl":{"typeOf":"string"}},"othersPass":"checkAbsent","oneofs":[{"fields":["flows"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isOAuth2SecurityScheme(data: unknown): data is types.OAuth2SecurityScheme {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "description" && key0 !== "flows" && key0 !== "oauth2MetadataUrl" && !checkAbsent(data[key0])){
return false;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data.flows !== undefined){
if(!isOAuthFlows(data.flows)){
return false;
}
}
if(data.oauth2MetadataUrl !== undefined){
if(typeof data.oauth2MetadataUrl !== "string"){
return false;
}
}
if(data["flows"] === undefined){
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
return errors === 0;
}

const schema27 = {"quiet":{"type":"object","properties":{"authorizationCode":{"passes":"isAuthorizationCodeOAuthFlow"},"clientCredentials":{"passes":"isClientCredentialsOAuthFlow"},"implicit":{"passes":"isImplicitOAuthFlow"},"password":{"passes":"isPasswordOAuthFlow"},"deviceCode":{"passes":"isDeviceCodeOAuthFlow"}},"othersPass":"checkAbsent","oneofs":[{"fields":["authorizationCode","clientCredentials","implicit","password","deviceCode"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isOAuthFlows(data: unknown): data is types.OAuthFlows {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "authorizationCode" && key0 !== "clientCredentials" && key0 !== "implicit" && key0 !== "password" && key0 !== "deviceCode" && !checkAbsent(data[key0])){
return false;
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
return errors === 0;
}

const schema28 = {"quiet":{"type":"object","properties":{"description":{"typeOf":"string"},"openIdConnectUrl":{"typeOf":"string"}},"othersPass":"checkAbsent","oneofs":[{"fields":["openIdConnectUrl"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isOpenIdConnectSecurityScheme(data: unknown): data is types.OpenIdConnectSecurityScheme {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "description" && key0 !== "openIdConnectUrl" && !checkAbsent(data[key0])){
return false;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
return false;
}
}
if(data.openIdConnectUrl !== undefined){
if(typeof data.openIdConnectUrl !== "string"){
return false;
}
}
if(data["openIdConnectUrl"] === undefined){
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
return errors === 0;
}

const schema29 = {"quiet":{"type":"object","properties":{"text":{"typeOf":"string"},"raw":{"typeOf":"string","textPasses":"checkBase64"},"url":{"typeOf":"string"},"data":{"passes":"isValue"},"metadata":{"passes":"isStruct"},"filename":{"typeOf":"string"},"mediaType":{"typeOf":"string"}},"othersPass":"checkAbsent","oneofs":[{"fields":["text","raw","url","data"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isPart(data: unknown): data is types.Part {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "text" && key0 !== "raw" && key0 !== "url" && key0 !== "data" && key0 !== "metadata" && key0 !== "filename" && key0 !== "mediaType" && !checkAbsent(data[key0])){
return false;
}
}
if(data.text !== undefined){
if(typeof data.text !== "string"){
return false;
}
}
if(data.raw !== undefined){
let data1 = data.raw;
if(typeof data1 !== "string"){
return false;
}
if(typeof data1 === "string"){
if(!checkBase64(data1)){
return false;
}
}
}
if(data.url !== undefined){
if(typeof data.url !== "string"){
return false;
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
return false;
}
}
if(data.mediaType !== undefined){
if(typeof data.mediaType !== "string"){
return false;
}
}
if((data["text"] === undefined ? 0 : 1) + (data["raw"] === undefined ? 0 : 1) + (data["url"] === undefined ? 0 : 1) + (data["data"] === undefined ? 0 : 1) !== 1){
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
return errors === 0;
}

const schema30 = {"quiet":{"type":"object","properties":{"tokenUrl":{"typeOf":"string"},"refreshUrl":{"typeOf":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"typeOf":"string"}},"passes":"checkPlainObject"}},"othersPass":"checkAbsent","oneofs":[],"passes":"checkPlainObject"}};

export function isPasswordOAuthFlow(data: unknown): data is types.PasswordOAuthFlow {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "tokenUrl" && key0 !== "refreshUrl" && key0 !== "scopes" && !checkAbsent(data[key0])){
return false;
}
}
if(data.tokenUrl !== undefined){
if(typeof data.tokenUrl !== "string"){
return false;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
return false;
}
}
if(data.scopes !== undefined){
let data2 = data.scopes;
if(data2 && typeof data2 == "object" && !Array.isArray(data2)){
for(const key1 in data2){
if(typeof data2[key1] !== "string"){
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
if(!checkPlainObject(data2)){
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
return errors === 0;
}

const schema31 = {"quiet":{"enum":["ROLE_UNSPECIFIED","ROLE_USER","ROLE_AGENT"]}};

export function isRole(data: unknown): data is types.Role {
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
return errors === 0;
}

const schema32 = {"quiet":{"type":"object","properties":{"schemes":{"type":"object","additionalProperties":{"orStop":{"passes":"isStringList"}},"passes":"checkPlainObject"}},"othersPass":"checkAbsent","oneofs":[],"passes":"checkPlainObject"}};

export function isSecurityRequirement(data: unknown): data is types.SecurityRequirement {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "schemes" && !checkAbsent(data[key0])){
return false;
}
}
if(data.schemes !== undefined){
let data0 = data.schemes;
if(data0 && typeof data0 == "object" && !Array.isArray(data0)){
for(const key1 in data0){
if(!isStringList(data0[key1])){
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
if(!checkPlainObject(data0)){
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
return errors === 0;
}

const schema33 = {"quiet":{"type":"object","properties":{"apiKeySecurityScheme":{"passes":"isAPIKeySecurityScheme"},"httpAuthSecurityScheme":{"passes":"isHTTPAuthSecurityScheme"},"oauth2SecurityScheme":{"passes":"isOAuth2SecurityScheme"},"openIdConnectSecurityScheme":{"passes":"isOpenIdConnectSecurityScheme"},"mtlsSecurityScheme":{"passes":"isMutualTlsSecurityScheme"}},"othersPass":"checkAbsent","oneofs":[{"fields":["apiKeySecurityScheme","httpAuthSecurityScheme","oauth2SecurityScheme","openIdConnectSecurityScheme","mtlsSecurityScheme"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isSecurityScheme(data: unknown): data is types.SecurityScheme {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "apiKeySecurityScheme" && key0 !== "httpAuthSecurityScheme" && key0 !== "oauth2SecurityScheme" && key0 !== "openIdConnectSecurityScheme" && key0 !== "mtlsSecurityScheme" && !checkAbsent(data[key0])){
return false;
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
return errors === 0;
}

const schema34 = {"quiet":{"type":"object","properties":{"acceptedOutputModes":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}},"taskPushNotificationConfig":{"passes":"isTaskPushNotificationConfig"},"historyLength":{"type":"integer","minimum":0,"maximum":2147483647},"returnImmediately":{"typeOf":"boolean"}},"othersPass":"checkAbsent","oneofs":[],"passes":"checkPlainObject"}};

export function isSendMessageConfiguration(data: unknown): data is types.SendMessageConfiguration {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "acceptedOutputModes" && key0 !== "taskPushNotificationConfig" && key0 !== "historyLength" && key0 !== "returnImmediately" && !checkAbsent(data[key0])){
return false;
}
}
if(data.acceptedOutputModes !== undefined){
let data0 = data.acceptedOutputModes;
if(!Array.isArray(data0)){
return false;
}
if(Array.isArray(data0)){
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
if(typeof data0[i0] !== "string"){
return false;
}
}
}
}
if(data.taskPushNotificationConfig !== undefined){
if(!isTaskPushNotificationConfig(data.taskPushNotificationConfig)){
return false;
}
}
if(data.historyLength !== undefined){
let data3 = data.historyLength;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 2147483647 || isNaN(data3)){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data3 < 0 || isNaN(data3)){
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
if(data.returnImmediately !== undefined){
if(typeof data.returnImmediately !== "boolean"){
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
return errors === 0;
}

const schema35 = {"quiet":{"type":"object","properties":{"tenant":{"typeOf":"string"},"message":{"passes":"isMessage"},"configuration":{"passes":"isSendMessageConfiguration"},"metadata":{"passes":"isStruct"}},"othersPass":"checkAbsent","oneofs":[{"fields":["message"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isSendMessageRequest(data: unknown): data is types.SendMessageRequest {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "tenant" && key0 !== "message" && key0 !== "configuration" && key0 !== "metadata" && !checkAbsent(data[key0])){
return false;
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
return false;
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
if(data["message"] === undefined){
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
return errors === 0;
}

const schema36 = {"quiet":{"type":"object","properties":{"task":{"passes":"isTask"},"message":{"passes":"isMessage"}},"othersPass":"checkAbsent","oneofs":[{"fields":["task","message"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isSendMessageResponse(data: unknown): data is types.SendMessageResponse {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "task" && key0 !== "message" && !checkAbsent(data[key0])){
return false;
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
return errors === 0;
}

const schema37 = {"quiet":{"type":"object","properties":{"task":{"passes":"isTask"},"message":{"passes":"isMessage"},"statusUpdate":{"passes":"isTaskStatusUpdateEvent"},"artifactUpdate":{"passes":"isTaskArtifactUpdateEvent"}},"othersPass":"checkAbsent","oneofs":[{"fields":["task","message","statusUpdate","artifactUpdate"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isStreamResponse(data: unknown): data is types.StreamResponse {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "task" && key0 !== "message" && key0 !== "statusUpdate" && key0 !== "artifactUpdate" && !checkAbsent(data[key0])){
return false;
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
return errors === 0;
}

const schema38 = {"quiet":{"type":"object","properties":{"list":{"typeOf":"array","items":{"orStop":{"typeOf":"string"}}}},"othersPass":"checkAbsent","oneofs":[],"passes":"checkPlainObject"}};

export function isStringList(data: unknown): data is types.StringList {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "list" && !checkAbsent(data[key0])){
return false;
}
}
if(data.list !== undefined){
let data0 = data.list;
if(!Array.isArray(data0)){
return false;
}
if(Array.isArray(data0)){
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
if(typeof data0[i0] !== "string"){
return false;
}
}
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
if(!checkPlainObject(data)){
return false;
}
return errors === 0;
}

const schema39 = {"quiet":{"type":"object","passes":"checkPlainJson"}};

export function isStruct(data: unknown): data is types.Struct {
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
return errors === 0;
}

const schema40 = {"quiet":{"type":"object","properties":{"tenant":{"typeOf":"string"},"id":{"typeOf":"string","nonEmpty":1}},"othersPass":"checkAbsent","oneofs":[{"fields":["id"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isSubscribeToTaskRequest(data: unknown): data is types.SubscribeToTaskRequest {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "tenant" && key0 !== "id" && !checkAbsent(data[key0])){
return false;
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
return false;
}
}
if(data.id !== undefined){
let data1 = data.id;
if(typeof data1 !== "string" || data1.length === 0){
return false;
}
}
if(data["id"] === undefined){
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
return errors === 0;
}

const schema41 = {"quiet":{"type":"object","properties":{"id":{"typeOf":"string","nonEmpty":1},"contextId":{"typeOf":"string"},"status":{"passes":"isTaskStatus"},"artifacts":{"typeOf":"array","items":{"orStop":{"passes":"isArtifact"}}},"history":{"typeOf":"array","items":{"orStop":{"passes":"isMessage"}}},"metadata":{"passes":"isStruct"}},"othersPass":"checkAbsent","oneofs":[{"fields":["id"],"isRequired":true},{"fields":["status"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isTask(data: unknown): data is types.Task {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "id" && key0 !== "contextId" && key0 !== "status" && key0 !== "artifacts" && key0 !== "history" && key0 !== "metadata" && !checkAbsent(data[key0])){
return false;
}
}
if(data.id !== undefined){
let data0 = data.id;
if(typeof data0 !== "string" || data0.length === 0){
return false;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
return false;
}
}
if(data.status !== undefined){
if(!isTaskStatus(data.status)){
return false;
}
}
if(data.artifacts !== undefined){
let data3 = data.artifacts;
if(!Array.isArray(data3)){
return false;
}
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
if(!isArtifact(data3[i0])){
return false;
}
}
}
}
if(data.history !== undefined){
let data5 = data.history;
if(!Array.isArray(data5)){
return false;
}
if(Array.isArray(data5)){
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
if(!isMessage(data5[i1])){
return false;
}
}
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["id"] === undefined){
return false;
}
if(data["status"] === undefined){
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
return errors === 0;
}

const schema42 = {"quiet":{"type":"object","properties":{"taskId":{"typeOf":"string","nonEmpty":1},"contextId":{"typeOf":"string"},"artifact":{"passes":"isArtifact"},"append":{"typeOf":"boolean"},"lastChunk":{"typeOf":"boolean"},"metadata":{"passes":"isStruct"}},"othersPass":"checkAbsent","oneofs":[{"fields":["taskId"],"isRequired":true},{"fields":["contextId"],"isRequired":true},{"fields":["artifact"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isTaskArtifactUpdateEvent(data: unknown): data is types.TaskArtifactUpdateEvent {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "taskId" && key0 !== "contextId" && key0 !== "artifact" && key0 !== "append" && key0 !== "lastChunk" && key0 !== "metadata" && !checkAbsent(data[key0])){
return false;
}
}
if(data.taskId !== undefined){
let data0 = data.taskId;
if(typeof data0 !== "string" || data0.length === 0){
return false;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
return false;
}
}
if(data.artifact !== undefined){
if(!isArtifact(data.artifact)){
return false;
}
}
if(data.append !== undefined){
if(typeof data.append !== "boolean"){
return false;
}
}
if(data.lastChunk !== undefined){
if(typeof data.lastChunk !== "boolean"){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
if(data["taskId"] === undefined){
return false;
}
if(data["contextId"] === undefined){
return false;
}
if(data["artifact"] === undefined){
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
return errors === 0;
}

const schema43 = {"quiet":{"type":"object","properties":{"tenant":{"typeOf":"string"},"id":{"typeOf":"string"},"taskId":{"typeOf":"string"},"url":{"typeOf":"string"},"token":{"typeOf":"string"},"authentication":{"passes":"isAuthenticationInfo"}},"othersPass":"checkAbsent","oneofs":[{"fields":["url"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isTaskPushNotificationConfig(data: unknown): data is types.TaskPushNotificationConfig {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "tenant" && key0 !== "id" && key0 !== "taskId" && key0 !== "url" && key0 !== "token" && key0 !== "authentication" && !checkAbsent(data[key0])){
return false;
}
}
if(data.tenant !== undefined){
if(typeof data.tenant !== "string"){
return false;
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
return false;
}
}
if(data.taskId !== undefined){
if(typeof data.taskId !== "string"){
return false;
}
}
if(data.url !== undefined){
if(typeof data.url !== "string"){
return false;
}
}
if(data.token !== undefined){
if(typeof data.token !== "string"){
return false;
}
}
if(data.authentication !== undefined){
if(!isAuthenticationInfo(data.authentication)){
return false;
}
}
if(data["url"] === undefined){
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
return errors === 0;
}

const schema44 = {"quiet":{"enum":["TASK_STATE_UNSPECIFIED","TASK_STATE_SUBMITTED","TASK_STATE_WORKING","TASK_STATE_COMPLETED","TASK_STATE_FAILED","TASK_STATE_CANCELED","TASK_STATE_INPUT_REQUIRED","TASK_STATE_REJECTED","TASK_STATE_AUTH_REQUIRED"]}};

export function isTaskState(data: unknown): data is types.TaskState {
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
return errors === 0;
}

const schema45 = {"quiet":{"type":"object","properties":{"state":{"passes":"isTaskState"},"message":{"passes":"isMessage"},"timestamp":{"passes":"isTimestamp"}},"othersPass":"checkAbsent","oneofs":[{"fields":["state"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isTaskStatus(data: unknown): data is types.TaskStatus {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "state" && key0 !== "message" && key0 !== "timestamp" && !checkAbsent(data[key0])){
return false;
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
if(data["state"] === undefined){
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
return errors === 0;
}

const schema46 = {"quiet":{"type":"object","properties":{"taskId":{"typeOf":"string","nonEmpty":1},"contextId":{"typeOf":"string"},"status":{"passes":"isTaskStatus"},"metadata":{"passes":"isStruct"}},"othersPass":"checkAbsent","oneofs":[{"fields":["taskId"],"isRequired":true},{"fields":["contextId"],"isRequired":true},{"fields":["status"],"isRequired":true}],"passes":"checkPlainObject"}};

export function isTaskStatusUpdateEvent(data: unknown): data is types.TaskStatusUpdateEvent {
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(key0 !== "taskId" && key0 !== "contextId" && key0 !== "status" && key0 !== "metadata" && !checkAbsent(data[key0])){
return false;
}
}
if(data.taskId !== undefined){
let data0 = data.taskId;
if(typeof data0 !== "string" || data0.length === 0){
return false;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
return false;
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
if(data["taskId"] === undefined){
return false;
}
if(data["contextId"] === undefined){
return false;
}
if(data["status"] === undefined){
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
return errors === 0;
}

const schema47 = {"quiet":{"typeOf":"string","textPasses":"checkTimestamp"}};

export function isTimestamp(data: unknown): data is types.Timestamp {
let vErrors = null;
let errors = 0;
if(typeof data !== "string"){
return false;
}
if(typeof data === "string"){
if(!checkTimestamp(data)){
return false;
}
}
return errors === 0;
}

const schema48 = {"quiet":{"passes":"checkPlainJson"}};

export function isValue(data: unknown): data is types.Value {
let vErrors = null;
let errors = 0;
if(!checkPlainJson(data)){
return false;
}
return errors === 0;
}

